"""Computer players of Tricks."""
