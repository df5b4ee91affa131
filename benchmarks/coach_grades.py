"""Do the grades rank the levels as their results do, and does a second review agree?"""

from collections import Counter, defaultdict
from itertools import islice
from typing import get_args

from coach_matches import measure_each_table, round_robin, sample

from bonepile.bots import LEVELS
from bonepile.coach.parts import decision
from bonepile.coach.shapes import ERRORS, Verdict
from bonepile.lab.estimates import Ratio, as_text
from bonepile.rules.scoring import Scoring

_FALLBACKS = ("reason.searched", "reason.too_close")


def measure(table: str, matches: int, seed: int) -> None:
    losses, points, foreseen = (defaultdict[str, Ratio](Ratio) for _ in range(3))
    verdicts, blunders_again, reasons = Counter[tuple[str, str]](), Counter[str](), Counter[str]()
    for levels, match in islice(round_robin(table, seed), matches):
        lost = defaultdict[tuple[int, int], list[float]](list)
        for before, event in match.history():
            view = before.view(event.seat)
            if len(view.legal_moves) == 1:
                continue
            graded, side = decision(view, event.move), event.seat % len(levels)
            lost[graded["hand"], side].append(graded["loss"])
            verdicts[levels[side], graded["verdict"]] += 1
            if graded["verdict"] in ERRORS:
                reasons[graded["reason"]["code"]] += 1
            if graded["verdict"] == "blunder":
                blunders_again[decision(view, event.move, seed=1)["verdict"]] += 1
        for hand in match.finished:
            own = [lost[hand.number, seat % len(levels)] for seat in range(len(hand.points))]
            results = match.scoring.net(hand.points)
            gaps = Scoring(match.options).net([*map(sum, own)])  # losses have one sign in any game
            for seat, level in enumerate(levels):
                losses[level] += sample(sum(own[seat]), len(own[seat]))
                points[level] += sample(results[seat])
                foreseen[level] += sample(-gaps[seat])

    kinds = get_args(Verdict)
    heads = "mean loss", "net points a hand", "as errors foretell"
    print(f"\n{table:10}decisions ", *(f"{head:18}" for head in heads), *kinds)
    for level in LEVELS:
        total = sum(verdicts[level, kind] for kind in kinds)
        shares = (f"{verdicts[level, kind] / max(total, 1):{len(kind)}.0%}" for kind in kinds)
        figures = [as_text(losses[level].mean())]
        figures += [as_text(each[level].mean(), "signed") for each in (points, foreseen)]
        print(f"{level:10}{total:9} ", *(f"{figure:18}" for figure in figures), *shares)
    confirmed = blunders_again["mistake"] + blunders_again["blunder"]
    print(
        f"Of {blunders_again.total()} blunders, another seed calls {confirmed} a mistake or worse",
        f"and {blunders_again['blunder']} a blunder.",
    )
    vague = sum(reasons[code] for code in _FALLBACKS)
    print(f"Of {reasons.total()} errors, {reasons.total() - vague} get a specific reason.")


if __name__ == "__main__":
    measure_each_table(measure, __doc__, matches=24)
