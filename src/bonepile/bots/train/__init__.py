"""Computer players of Mexican Train."""
