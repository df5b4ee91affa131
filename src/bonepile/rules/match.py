"""A match: hands dealt one after another until somebody has won."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from bonepile.rules.chain import Chain
from bonepile.rules.chance import Chance
from bonepile.rules.errors import IllegalMove, OptionError
from bonepile.rules.frozen import Frozen, frozen, named_tuple, remember, replace
from bonepile.rules.games import GAMES, Game, game_named, scoring_of
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Event, Move, Outcome
from bonepile.rules.options import Options
from bonepile.rules.scoring import Scoring
from bonepile.rules.tiles import Tiles, in_order, without, words_of
from bonepile.rules.view import Standing, View
from bonepile.rules.words import SEAT_LETTERS, about, printable, quoted
from bonepile.words import Listed, Message

Headers = tuple[tuple[str, str], ...]
_NO_NAMES = ()
_NO_HANDS: Chain[Hand] = Chain()


class Setup(NamedTuple):
    """What stays the same throughout a match."""

    options: Options
    given_names: tuple[str, ...]
    """Empty for a seat that has no name."""
    headers: Headers
    """The fairness proof and `x-` headers of its record."""
    names: tuple[str, ...]
    """Safe to print, and never empty."""
    scoring: Scoring
    last_hand: int | None = None
    """Once the bell of a timed match has rung: the hand after which the leader wins."""

    @staticmethod
    def of(
        options: Options,
        names: Sequence[str] = (),
        headers: Headers = (),
        last_hand: int | None = None,
    ) -> "Setup":
        if isinstance(names, str) or len(names) > options.players:
            raise OptionError.of("refused-names", players=options.players)
        for name in names:
            if not isinstance(name, str) or "\n" in name or "\r" in name:
                raise OptionError.of("refused-name", given=quoted(name))
        given = (*map(str.strip, names), *[""] * (options.players - len(names)))
        shown = [printable(name) or SEAT_LETTERS[seat] for seat, name in enumerate(given)]
        return Setup(options, given, headers, tuple(shown), scoring_of(options), last_hand)

    def is_over(self, scores: Sequence[int], hands_played: int) -> bool:
        return hands_played == self.last_hand or self.scoring.is_over(scores, hands_played)


@frozen()
class Match(Frozen):
    """The referee's knowledge, hidden tiles included. Players get `view(seat)`.

    A match never changes: `play` returns a new one.
    """

    setup: Setup
    finished: Chain[Hand]
    banked: tuple[int, ...]
    """The points of the finished hands."""
    hand: Hand | None
    """The hand in play."""
    chance: Chance = field(compare=False)

    @staticmethod
    def undealt(setup: Setup, chance: Chance) -> "Match":
        match = Match._blank()
        match.setup, match.chance = setup, chance
        match.finished, match.banked, match.hand = _NO_HANDS, (0,) * setup.options.players, None
        return match.frozen()

    @property
    def game(self) -> str:
        return self.setup.options.game

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def scoring(self) -> Scoring:
        return self.setup.scoring

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def to_move(self) -> int | None:
        return None if self.hand is None else self.hand.to_move

    @property
    def scores(self) -> tuple[int, ...]:
        if self.hand is None or not any(self.hand.points):
            return self.banked
        return self.scoring.banked(self.banked, self.hand.points)

    @property
    def over(self) -> bool:
        return self.hand is None and self.setup.is_over(self.banked, len(self.finished))

    @property
    def ended_at_bell(self) -> bool:
        """Whether it is over although its rules would have had it go on."""
        return self.over and not self.scoring.is_over(self.banked, len(self.finished))

    @property
    def ranking(self) -> tuple[tuple[int, ...], ...]:
        """The seats in each place so far, best first."""
        return self.scoring.ranking(self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ranking[0] if self.over else ()

    def view(self, seat: int | None) -> View:
        """What a seat may know, or with None a spectator. Between hands, of the last hand."""
        hand = self.hand or self.finished.last or self._start(((),) * self.options.players)
        if seat != hand.to_move and seat is not None and seat not in range(self.options.players):
            raise ValueError(f"the seats are 0 to {self.options.players - 1}, not {seat!r}")
        scores = self.scores if any(hand.points) else self.banked
        view = hand.view(seat, named_tuple(Standing, (self.setup.names, scores, self.finished)))
        remember(self, view.legal_moves)
        return view

    def play(self, move: Move | str) -> "Match":
        """The match after the move. The next hand is dealt as soon as one ends."""
        hand = self._hand_after(move)
        if hand.ending is not None:
            return self.after_hand(hand).deal_next()
        match = self._draft()
        match.hand = hand
        return match.frozen()

    def play_without_dealing(self, move: Move | str) -> "Match":
        return self._with(self._hand_after(move))

    def _hand_after(self, move: Move | str) -> Hand:
        hand = self.hand or self.hand_in_play()
        for legal in self._memo or ():  # the legal moves, if the latest view has listed them
            if legal is move:
                break
        else:
            read = move if isinstance(move, Move) else hand.read_move(words_of(str(move)))
            legal = hand.checked(read)
        return hand.after(legal, hand.outcome(legal, self.chance))

    def resume(self, seed: int | None = None) -> "Match":
        """Take chance from this seed from now on, and deal if a hand is due."""
        return replace(self, chance=Chance.from_seed(seed)).deal_next()

    def summary(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "options": self.options.as_dict(),
            "names": list(self.names),
            "over": self.over,
            "scores": list(self.scores),
            "winners": list(self.winners),
            "to_move": self.to_move,
            "legal": [str(move) for move in self.hand.legal_moves()] if self.hand else [],
            "hands": [{"end": hand.ending, "points": list(hand.points)} for hand in self.finished],
        }

    def hand_in_play(self) -> Hand:
        if self.hand is not None:
            return self.hand
        raise IllegalMove.of("match_over" if self.over else "no_hand")

    def deal_next(self) -> "Match":
        """Shuffle and deal, if a hand is due."""
        if self.hand is not None or self.over:
            return self
        options, number = self.setup.options, len(self.finished) + 1
        order, each = self.chance.shuffle(number, options.set), options.tiles
        for tile in options.set_aside(number):
            order = without(order, tile)
        return self.deal([order[at : at + each] for at in range(0, each * options.players, each)])

    def deal(self, dealt: Sequence[Tiles]) -> "Match":
        """Start a hand with these tiles, which the caller has checked."""
        return replace(self, hand=self._start(tuple(map(in_order, dealt))))

    def after(self, move: Move, outcome: Outcome) -> "Match":
        """Apply a move and outcome that the hand has checked. Never deals."""
        return self._with(self.hand_in_play().after(move, outcome))

    def _with(self, hand: Hand) -> "Match":
        return replace(self, hand=hand) if hand.ending is None else self.after_hand(hand)

    def after_hand(self, hand: Hand) -> "Match":
        """With a finished hand banked, and the next not yet dealt."""
        match = self._draft()
        match.finished = self.finished.plus(hand)
        match.banked = self.setup.scoring.banked(self.banked, hand.points)
        match.hand = None
        return match.frozen()

    def before_hand(self, number: int) -> "Match":
        """The match as it stood before that hand was dealt."""
        undealt = Match.undealt(self.setup, self.chance)
        return reduce(Match.after_hand, self.finished[: number - 1], undealt)

    def all_hands(self) -> list[Hand]:
        return [*self.finished, *([self.hand] if self.hand else [])]

    def history(self) -> Iterator[tuple["Match", Event]]:
        """Each move made so far, with the match as it stood just before."""
        match = Match.undealt(self.setup, self.chance)
        for hand in self.all_hands():
            match = match.deal(hand.dealt)
            for event in hand.events:
                yield match, event
                match = match.after(event.move, event.outcome)

    def _start(self, dealt: tuple[Tiles, ...]) -> Hand:
        options = self.setup.options
        return GAMES[options.game].hand.start(options, dealt, self.finished, self.banked)

    @property
    def verdict(self) -> Message:
        """Who has won, or whose turn it is."""
        if self.to_move is not None:
            return about(self.names, self.to_move, "verdict-to-move")
        if not (winners := self.winners):
            return Message("verdict-between-hands")
        key = "team-wins" if winners in self.options.sides else "share-win"
        names = Listed(self.names[seat] for seat in winners)
        won = about(self.names, winners[0], key if winners[1:] else "wins", names=names)
        key = "verdict-won-at-bell" if self.ended_at_bell else "verdict-won"
        return Message(key, won=won, score=self.scores[winners[0]])

    def __str__(self) -> str:
        return f"{self.view(None)}\n{self.verdict}" if self.over else str(self.view(None))

    def __repr__(self) -> str:
        return f"<Match of {self.game.title()}, {'-'.join(map(str, self.scores))}, {self.verdict}>"

    def _repr_svg_(self) -> str:
        return self.view(None)._repr_svg_()


def new_match(
    game: str, *, seed: int | None = None, names: Sequence[str] = _NO_NAMES, **options: object
) -> Match:
    """Deal the first hand. Without a seed, chance comes from the operating system."""
    chance, found = Chance.from_seed(seed), game_named(game)
    try:
        setups = _setups(found, **options)
    except TypeError:  # an option that cannot be hashed, which has yet to be refused
        return start_match(game, options, chance, names)
    setup = setups[chance.first(len(setups))]
    if names is not _NO_NAMES:
        setup = Setup.of(setup.options, names)
    return Match.undealt(setup, chance).deal_next()


@lru_cache(maxsize=64, typed=True)  # a program usually starts many matches alike
def _setups(game: Game, /, **options: object) -> tuple[Setup, ...]:
    """One for each seat on which the lot may fall."""
    settled = game.options.settle(options)
    if options.get("first") is not None:
        return (Setup.of(settled),)
    return tuple(Setup.of(replace(settled, first=seat)) for seat in range(settled.players))


def start_match(
    game: str,
    options: Mapping[str, object],
    chance: Chance,
    names: Sequence[str] = (),
    headers: Headers = (),
) -> Match:
    settled = game_named(game).options.settle(options, chance.first)
    return Match.undealt(Setup.of(settled, names, headers), chance).deal_next()
