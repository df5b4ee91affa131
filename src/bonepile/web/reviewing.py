"""A table's review and the decisions in it, at the caller's cost. Several routes need these."""

from functools import partial
from itertools import islice

from bonepile.coach.outlook import compare
from bonepile.coach.outlook.comparing import two_moves
from bonepile.coach.outlook.shapes import Outlook
from bonepile.coach.shapes import Review
from bonepile.rules.match import Match
from bonepile.rules.moves import Move
from bonepile.rules.view import View
from bonepile.tables.errors import TableError
from bonepile.tables.states.open_hands import positions
from bonepile.web.context import RequestContext

_HINTS_AN_OUTLOOK = 8
"""It takes about as long as so many."""


async def review_so_far(caller: RequestContext, table_id: str, start: bool) -> Review:
    site, cached = caller.site, await caller.cache.current(table_id)
    plan = await site.reviews.plan(cached, caller.run_metered)
    stored = await site.reviews.stored(plan)
    if start and (moves := plan.cost(stored)):
        charge = partial(site.reviewed.spend, caller.address, moves)
        await site.reviews.start(plan, caller.address, charge)
    return await caller.run_metered(partial(plan.review, stored))


async def view_before(caller: RequestContext, table_id: str, hand: int, step: int) -> View:
    """That of the seat to move, in a finished hand."""
    plan = await caller.site.reviews.plan(await caller.cache.current(table_id), caller.run_metered)
    return await caller.run_metered(partial(_view_in, plan.match, hand, step))


async def ask_for_outlook(
    caller: RequestContext, view: View, move: Move | str, other: Move | str
) -> Outlook:
    """Within the caller's allowance of hints, and in their queue."""
    move, other = two_moves(view, move, other)  # the queue would not pass a refusal on
    caller.site.hints.spend(caller.address, _HINTS_AN_OUTLOOK)
    comparing = partial(compare, move=move, other=other)
    return await caller.site.hint_queue.ask(comparing, view, caller.address)


def _view_in(match: Match, number: int, step: int) -> View:
    hand = match.finished[number - 1] if 1 <= number <= len(match.finished) else None
    if hand is None or not 0 <= step < len(hand.events):
        raise TableError.of("not_found-outlook", hand=number, step=step)
    before = next(islice(positions(match, hand), step, None))
    return before.view(before.to_move)
