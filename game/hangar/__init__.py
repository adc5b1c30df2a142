"""What coins buy: `things` lists it, `shop` sells it, and `earning` says which sums pay less."""
