"""The screens of Rummy 21."""
