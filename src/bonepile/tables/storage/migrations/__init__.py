"""Alembic migrations. `versions/vNNNN_subject.py` has the revision "NNNN"."""
