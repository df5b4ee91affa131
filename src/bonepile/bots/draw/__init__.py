"""Computer players of Draw."""
