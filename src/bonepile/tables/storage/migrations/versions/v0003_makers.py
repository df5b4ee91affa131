"""The address that made each table, for its quota and its share of the bots."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("maker", sa.Text, nullable=False, server_default=""))
    op.create_index("tables_maker", "tables", ["maker"])
