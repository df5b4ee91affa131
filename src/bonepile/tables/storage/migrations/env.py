"""Runs inside the transaction, and under the lock, that `database.py` has taken."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
