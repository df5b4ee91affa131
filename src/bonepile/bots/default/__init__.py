"""What any game gets from its rules alone."""
