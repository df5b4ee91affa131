"""A match at the terminal: whose turn it is, what they are shown, and what they answer."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from bonepile.bots import Bot
from bonepile.bots.warming import is_warm
from bonepile.cli.rules import show_rules
from bonepile.cli.screen import Screen, options_text
from bonepile.cli.typed_moves import understood
from bonepile.rules.errors import IllegalMove
from bonepile.rules.games import GAMES
from bonepile.rules.match import Match
from bonepile.rules.moves import Event
from bonepile.rules.picture import Row
from bonepile.rules.view import View

_HELP = [
    Row("2", "the move with that number"),
    Row("6-4 left", 'a move in words; "64 l", "draw" or "d", "throw 2" and "6-4 4-2" work too'),
    Row("Enter", "the only move, when there is just one"),
    Row("hint", "the coach's move, and why"),
    Row("table", "show the table again"),
    Row("log", "the moves of this hand"),
    Row("rules", "how the game is played"),
    Row("quit", "leave; the match is saved after every move"),
]


class Sitting:
    """Raises EOFError or KeyboardInterrupt when a person leaves."""

    def __init__(self, match: Match, bots: Sequence[Bot | None], save: Callable[[Match], None]):
        self.match = match
        self._bots = bots
        self._save = save
        self._screen = Screen()
        self._people = [seat for seat, bot in enumerate(bots) if bot is None]
        self._shared = len(self._people) > 1
        self._on_screen = self._people[0] if len(self._people) == 1 else None
        """The seat whose tiles may be shown now."""
        self._told = dict.fromkeys([None, *self._people], 0)
        """How many of this hand's events each has been told."""

    def run(self) -> None:
        self._screen.say(options_text(self.match.options), style="title")
        if self._people:
            self._screen.say('Type "help" at any prompt.', style="quiet")
        try:
            while (seat := self.match.to_move) is not None:
                self._turn(seat)
        finally:
            self._hide()
        self._screen.say()
        self._screen.say(f"{self.match.verdict}.", style="title")

    def _turn(self, seat: int) -> None:
        view, bot = self.match.view(seat), self._bots[seat]
        played = self.match.play_without_dealing(bot.choose(view)) if bot else self._ask(view)
        self.match = played.deal_next()
        self._save(self.match)
        if played.hand is None:
            self._show_result(played)

    def _ask(self, view: View) -> Match:
        if view.seat != self._on_screen:
            self._hand_over(view)
        self._tell_news(view)
        self._show_table(view)
        while True:
            typed = self._prompt(f"{view.names[view.seat or 0]}, {view.task}> ", view)
            if not typed and len(view.legal_moves) > 1:
                self._screen.say("Type a move or its number.", style="warning")
                continue
            try:
                return self.match.play_without_dealing(understood(typed or "1", view))
            except IllegalMove as refusal:
                reason = str(refusal)
                self._screen.say(f"{reason[0].upper()}{reason[1:]}.", style="warning")

    def _prompt(self, question: str, view: View) -> str:
        """What was typed, once it is not one of the words that work at any prompt."""
        while True:
            typed = input(question).strip()
            if not sys.stdin.isatty():
                print()
            match typed.lower():
                case "quit" | "exit" | "q":
                    raise EOFError
                case "help" | "h" | "?":
                    self._screen.rows(_HELP)
                case "hint":
                    self._show_hint(view)
                case "rules":
                    show_rules(GAMES[view.game], self._screen)
                case "table":
                    self._show_table(view)
                case "log":
                    self._narrate(view, view.events)
                case _:
                    return typed

    def _show_table(self, view: View) -> None:
        self._screen.heading(view.heading)
        self._screen.rows(view.rows())
        if view.legal_moves:
            self._screen.say()
            tip = " (or just Enter)" if len(view.legal_moves) == 1 else ""
            moves = enumerate(view.legal_moves, 1)
            self._screen.columns([f"{number:>2}) {move}{tip}" for number, move in moves])

    def _show_hint(self, view: View) -> None:
        from bonepile.coach import hint

        if len(view.legal_moves) < 2:
            self._screen.say("The coach has nothing to say here.")
            return
        if not is_warm(view.game):
            self._screen.say("The first hint may take a minute.", style="quiet")
        advice = hint(view)
        self._screen.say(f"Hint: {advice['moves'][0]['move']}. {advice['reason']['text']}")

    def _tell_news(self, view: View) -> None:
        self._narrate(view, view.events[self._told[view.seat] :])
        self._told[view.seat] = self._told[None] = len(view.events)

    def _narrate(self, view: View, events: Sequence[Event]) -> None:
        for event in events:
            self._screen.say(view.narrate(event), indent=2)

    def _hand_over(self, view: View) -> None:
        self._hide()
        name = view.names[view.seat or 0]
        self._prompt(f"Pass the keyboard to {name}, then press Enter> ", self.match.view(None))
        self._on_screen = view.seat

    def _hide(self) -> None:
        if self._shared and self._on_screen is not None:
            self._screen.wipe()
            self._on_screen = None

    def _show_result(self, played: Match) -> None:
        self._hide()
        view, hand = played.view(self._on_screen), played.finished.last
        assert hand is not None
        self._tell_news(view)
        self._told = dict.fromkeys(self._told, 0)
        self._screen.heading(f"Result of hand {hand.number}")
        self._screen.result(hand, played.names, played.scores)
        # Through a pipe a pause would swallow the next move, and nothing scrolls away.
        if self._people and not played.over and sys.stdin.isatty():
            self._prompt("Press Enter for the next hand> ", view)


def enable_line_editing() -> None:
    with suppress(ImportError):
        import readline

        readline.set_auto_history(False)  # or the up arrow would show another player's attempts
