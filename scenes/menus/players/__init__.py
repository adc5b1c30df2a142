"""Who plays on this device."""
