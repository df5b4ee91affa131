"""Train one of the experts' models by self-play, from random weights or from given ones."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from training.diominoes import USUAL_PLAYERS, ValueNetwork
from training.draw import DrawForTwo, DrawForTwoPlain
from training.draw_playouts import DrawPlayouts
from training.fives import FivesForOthers, FivesForTwo
from training.partners_playouts import PartnersPlayouts
from training.program import Learner, train
from training.train import TrainNetworks

MODELS: dict[str, Callable[[int, Path | None], Learner]] = {
    "draw-two": DrawForTwo,
    "draw-two-plain": DrawForTwoPlain,
    "draw-playouts": DrawPlayouts,
    "fives-two": FivesForTwo,
    "fives-others": FivesForOthers,
    "partners-playouts": PartnersPlayouts,
    "train": TrainNetworks,
    **{f"diominoes-{highest}": partial(ValueNetwork, highest) for highest in USUAL_PLAYERS},
}

parser = argparse.ArgumentParser("python -m training", description=__doc__)
parser.add_argument("model", choices=MODELS)
parser.add_argument("--steps", type=int, help="by default, the model's usual number")
parser.add_argument("--rate", type=float, help="the highest learning rate; it falls to 0")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--start", type=Path, help="weights to go on from")
parser.add_argument("--out", type=Path, help="instead of the package's own file")
args = parser.parse_args()
learner = MODELS[args.model](args.seed, args.start)
train(learner, args.steps or learner.steps, args.rate or learner.rate, args.out or learner.shipped)
