"""A tournament made for a teacher, and its report on each pupil."""
