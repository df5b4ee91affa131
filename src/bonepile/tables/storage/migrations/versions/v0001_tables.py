"""Tables, their moves and deals, imported records, lists of games and presence."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _owner() -> sa.Column[str]:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, table, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("seating", sa.Text, nullable=False),
        sa.Column("standing", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("turn_began", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.UniqueConstraint("code", name="tables_code"),
    )
    op.create_index("tables_due", "tables", ["due"])
    op.create_table(
        "moves",
        _owner(),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("command", sa.Text, nullable=False),
        sa.Column("line", sa.Text, nullable=False),
        sa.UniqueConstraint("table_id", "command", name="moves_command"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "deals",
        _owner(),
        sa.Column("hand", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("tiles", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table("imports", _owner(), sa.Column("record", sa.LargeBinary, nullable=False))
    op.create_table(
        "listings",
        _owner(),
        sa.Column("device", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("listings_device", "listings", ["device"])
    op.create_table(
        "presence",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("server", sa.Text, primary_key=True),
        sa.Column("people", sa.Text, nullable=False),
        sa.Column("watchers", sa.Integer, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
