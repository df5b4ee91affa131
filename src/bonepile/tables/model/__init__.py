"""A table as an immutable value, with its people and its clock."""
