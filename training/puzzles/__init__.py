"""Making the puzzles that the package ships."""
