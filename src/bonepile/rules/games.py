"""The registry: the one place that lists the games."""

from dataclasses import dataclass

from bonepile.rules.diominoes.hand import DiominoesHand
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.draw.hand import DrawHand
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.errors import OptionError
from bonepile.rules.fives.hand import FivesHand
from bonepile.rules.fives.options import FivesOptions
from bonepile.rules.hand import Hand
from bonepile.rules.options import Options
from bonepile.rules.partners.hand import PartnersHand
from bonepile.rules.partners.options import PartnersOptions
from bonepile.rules.scoring import LowestWins, Scoring
from bonepile.rules.train.hand import TrainHand
from bonepile.rules.train.options import TrainOptions
from bonepile.rules.words import quoted, suggestion


@dataclass(frozen=True, slots=True)
class Game:
    options: type[Options]
    hand: type[Hand]
    scoring: type[Scoring] = Scoring

    @property
    def name(self) -> str:
        return self.options.game


_LISTED = (
    Game(DrawOptions, DrawHand),
    Game(DiominoesOptions, DiominoesHand),
    Game(FivesOptions, FivesHand),
    Game(PartnersOptions, PartnersHand),
    Game(TrainOptions, TrainHand, LowestWins),
)
GAMES = {game.name: game for game in _LISTED}


def game_named(name: str) -> Game:
    word = str(name).strip().lower()
    if word not in GAMES:
        raise OptionError.of("unknown_game", name=quoted(name), hint=suggestion(word, GAMES))
    return GAMES[word]


def scoring_of(options: Options) -> Scoring:
    return GAMES[options.game].scoring(options)
