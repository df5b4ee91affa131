"""The database. `database`, `schema` and `store` serve anything that must be kept."""
