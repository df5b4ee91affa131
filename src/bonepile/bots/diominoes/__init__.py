"""Computer players of Diominoes."""
