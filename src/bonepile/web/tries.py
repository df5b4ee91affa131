"""A try at a puzzle or a drill, as a request's body."""

from pydantic import BaseModel, Field

from bonepile.rules.view import View
from bonepile.rules.words import quoted
from bonepile.tables.errors import TableError


class Try(BaseModel):
    move: str | None = Field(max_length=40, description="A legal move, or null to give up.")

    def checked(self, view: View) -> str | None:
        if self.move is not None and self.move not in map(str, view.legal_moves):
            raise TableError.of("refused-try", move=quoted(self.move))
        return self.move
