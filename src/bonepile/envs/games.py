"""The games that have an encoding of their own."""

from functools import lru_cache

from bonepile.envs.encodings import Encoding
from bonepile.rules.options import Options
from bonepile.rules.registry import Registry


def _draw() -> type[Encoding]:
    from bonepile.envs.ends.encoding import EndsEncoding

    return EndsEncoding


def _diominoes() -> type[Encoding]:
    from bonepile.envs.diominoes.encoding import DiominoesEncoding

    return DiominoesEncoding


def _fives() -> type[Encoding]:
    from bonepile.envs.fives.encoding import FivesEncoding

    return FivesEncoding


def _partners() -> type[Encoding]:
    from bonepile.envs.partners.encoding import PartnersEncoding

    return PartnersEncoding


def _train() -> type[Encoding]:
    from bonepile.envs.train.encoding import TrainEncoding

    return TrainEncoding


ENCODINGS = Registry[type[Encoding]](
    lambda: Encoding,
    draw=_draw,
    diominoes=_diominoes,
    fives=_fives,
    partners=_partners,
    train=_train,
)


@lru_cache(maxsize=64)
def encoding(options: Options) -> Encoding:
    """The actions and observations of a rule set, such as `view.options`."""
    if not isinstance(options, Options):
        raise TypeError(f"give the options of a view or match, not {options!r}")
    return ENCODINGS[options.game](options)
