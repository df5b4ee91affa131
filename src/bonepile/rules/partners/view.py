"""What a seat sees of a hand of Partners."""

from bonepile.rules.ends.view import LineView
from bonepile.rules.frozen import frozen
from bonepile.rules.moves import Event
from bonepile.rules.partners.moves import YIELD
from bonepile.rules.partners.options import PartnersOptions
from bonepile.rules.picture import Row
from bonepile.rules.words import about
from bonepile.words import Message


@frozen()
class PartnersView(LineView):
    options: PartnersOptions

    def table_rows(self) -> list[Row]:
        undealt = Message("partners-row-out-of-play", count=self.boneyard)
        rows = [Row(Message("partners-row-undealt"), undealt)] if self.boneyard else []
        return [*rows, *self._layout_rows()]

    def narrate(self, event: Event) -> Message:
        if event.move == YIELD:
            return about(self.names, event.seat, "partners-yielded")
        return super().narrate(event)
