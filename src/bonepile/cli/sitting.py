"""A match at the terminal: whose turn it is, what they are shown, and what they answer."""

import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, cast

from bonepile.bots.warming import is_warm
from bonepile.cli.language import language, say
from bonepile.cli.output import CommandError
from bonepile.cli.rules import show_rules
from bonepile.cli.screen import Screen, options_text
from bonepile.cli.typed_moves import after_typed, explained, has_several_moves
from bonepile.coach import counting_aid, hint
from bonepile.coach.wording import reason_text
from bonepile.lab.entrants import Decide
from bonepile.rules.errors import IllegalMove
from bonepile.rules.games import GAMES
from bonepile.rules.match import Match
from bonepile.rules.picture import Row
from bonepile.rules.tiles import read_tile
from bonepile.rules.view import View
from bonepile.words import Message, game_message, knows
from bonepile.workers.worker import WorkerError

_WORDS = ("hint", "plan", "table", "log", "rules", "quit", "help")
"""What works at any prompt, in English and in the terminal's language."""
_SECONDS_OF_SILENCE = 1


class BotFailed(CommandError):
    """A custom bot has done what would forfeit a match in the arena."""


@contextmanager
def blaming_bot(name: str) -> Iterator[None]:
    try:
        yield
    except WorkerError as fault:
        raise BotFailed.of("bot-failed", name=name, reason=fault.reason) from None


class Sitting:
    """Raises EOFError or KeyboardInterrupt when a person leaves, and BotFailed."""

    def __init__(self, match: Match, bots: Sequence[Decide | None], save: Callable[[Match], None]):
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
        if knows(own_goal := f"{self.match.game}-goal-hands") and self.match.options.hands:
            self._screen.say(say(own_goal, count=self.match.options.hands))
        if self._people:
            self._screen.say(say("play-welcome"), style="quiet")
        try:
            while (seat := self.match.to_move) is not None:
                self._turn(seat)
        finally:
            self._hide()
        self._screen.say()
        self._screen.sentence(self.match.verdict, style="title")

    def _turn(self, seat: int) -> None:
        if decide := self._bots[seat]:
            with blaming_bot(self.match.names[seat]), self._waiting_for(seat):
                played = self.match.play_without_dealing(decide(self.match)[0])
        else:
            played = self._ask(self.match.view(seat))
        self.match = played.deal_next()
        self._save(self.match)
        if played.hand is None:
            self._show_result(played)

    @contextmanager
    def _waiting_for(self, seat: int) -> Iterator[None]:
        """News waits for a person's next turn, unless the bot is slow or that turn never comes."""
        timer = threading.Timer(_SECONDS_OF_SILENCE, self._show_thinking, [seat])
        timer.daemon = True
        timer.start()
        try:
            try:
                yield
            finally:
                timer.cancel()
                timer.join()  # it may be printing
        except WorkerError:
            self._catch_up()
            raise

    def _show_thinking(self, seat: int) -> None:
        with suppress(OSError):  # the main thread will meet a closed pipe too
            self._catch_up()
            self._screen.say(say("play-thinking", name=self.match.names[seat]), style="quiet")
            sys.stdout.flush()

    def _catch_up(self) -> None:
        self._hide()
        self._tell_news(self.match.view(self._on_screen))

    def _ask(self, view: View) -> Match:
        if view.seat != self._on_screen:
            self._hand_over(view)
        self._tell_news(view)
        self._show_table(view)
        while True:
            typed = self._prompt(view, "play-ask", name=view.names[view.seat or 0], task=view.task)
            if not typed and len(view.legal_moves) > 1:
                self._screen.say(say("play-type-a-move"), style="warning")
                continue
            try:
                return after_typed(self.match, typed or "1")
            except IllegalMove as refusal:
                reason = explained(refusal, typed)
                self._screen.sentence(reason[0].upper() + reason[1:], style="warning")
                if has_several_moves(typed, view):
                    self._screen.say(say("play-nothing-played"), style="warning")

    def _prompt(self, view: View, key: str, **values: object) -> str:
        """What was typed, once it is not one of the words that work at any prompt."""
        local = {say(f"typed-{word}"): word for word in _words_of(view.game)}
        while True:
            typed = input(f"{say(key, **values)}> ").strip()
            if not sys.stdin.isatty():
                print()
            match local.get(typed.lower(), typed.lower()):
                case "quit" | "exit" | "q":
                    raise EOFError
                case "help" | "h" | "?":
                    self._screen.rows(_help(view.game))
                case "hint":
                    self._show_hint(view)
                case "plan" if "plan" in _words_of(view.game) and view.seat is not None:
                    self._show_plan(view)
                case "rules":
                    show_rules(GAMES[view.game], self._screen)
                case "table":
                    self._show_table(view)
                case "log":
                    self._screen.narrate(view)
                case _:
                    return typed

    def _show_table(self, view: View) -> None:
        self._screen.heading(view.heading)
        self._screen.rows(view.rows())
        if view.legal_moves:
            self._screen.say()
            tip = f" {say('play-or-enter')}" if len(view.legal_moves) == 1 else ""
            moves = enumerate(view.legal_moves, 1)
            self._screen.columns([f"{number:>2}) {move}{tip}" for number, move in moves])

    def _show_hint(self, view: View) -> None:
        if len(view.legal_moves) < 2:
            self._screen.say(say("play-no-hint"))
            return
        if not is_warm(view.game):
            self._screen.say(say("play-first-hint"), style="quiet")
        advice = hint(view)
        reason = advice["reason"]
        why = reason_text(reason["code"], reason["details"], view.names, language())
        self._screen.say(say("play-hint", move=advice["moves"][0]["move"], reason=why))

    def _show_plan(self, view: View) -> None:
        plan = cast(Mapping[str, Any], counting_aid(view)["plan"])
        now, spare = plan.get("now", len(plan["tiles"])), list(map(read_tile, plan["spare"]))
        kept = {"play-kept": plan["tiles"][now:]} if plan["tiles"][now:] else {}
        parts = {"play-planned": plan["tiles"][:now], **kept, "play-spare": spare}
        self._screen.rows(
            [Row(say(key), "" if tiles else say("no-tiles"), tiles) for key, tiles in parts.items()]
        )

    def _tell_news(self, view: View) -> None:
        self._screen.narrate(view, self._told[view.seat])
        self._told[view.seat] = self._told[None] = len(view.events)

    def _hand_over(self, view: View) -> None:
        self._hide()
        self._prompt(self.match.view(None), "play-hand-over", name=view.names[view.seat or 0])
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
        self._screen.heading(say("play-result", number=hand.number))
        self._screen.result(hand, played.names, played.scores)
        # Through a pipe a pause would swallow the next move, and nothing scrolls away.
        if self._people and not played.over and sys.stdin.isatty():
            self._prompt(view, "play-next-hand")


def _help(game: str) -> list[Row]:
    return [
        Row("2", say("typed-number-help")),
        Row(game_message(game, "typed-example"), game_message(game, "typed-moves")),
        Row("Enter", say("typed-enter-help")),
        *(Row(say(f"typed-{word}"), _help_for(game, word)) for word in _words_of(game)),
    ]


def _help_for(game: str, word: str) -> Message:
    return game_message(game, f"typed-{word}-help")


def _words_of(game: str) -> list[str]:
    """A game whose counting aid has a `plan` offers that word by explaining it."""
    return [word for word in _WORDS if knows(_help_for(game, word).key)]


def enable_line_editing() -> None:
    with suppress(ImportError):
        import readline

        readline.set_auto_history(False)  # or the up arrow would show another player's attempts
