"""Draw: match an end of the line, or draw from the boneyard."""
