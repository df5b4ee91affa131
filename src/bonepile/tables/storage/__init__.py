"""The database. `database`, `schema` and `store` serve anything that must be kept."""

# Whoever uses `schema.metadata` finds every table in it.
from bonepile.tables.storage import practice_schema as practice_schema
from bonepile.tables.storage import tournament_schema as tournament_schema
