"""A hand as one player at a real table saw it, with `?` for the tiles that stayed hidden."""
