"""A seat may hold a custom bot and its fault. Earlier releases must refuse such a database."""

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    """Seats are stored as JSON, so no table changes."""
