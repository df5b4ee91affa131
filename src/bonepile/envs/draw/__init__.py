"""Draw for the environments."""
