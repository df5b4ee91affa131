"""The puzzles: one a day for each game, and more on request."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import Annotated

from fastapi import Query, Response
from sqlalchemy import Connection
from typing_extensions import TypedDict

from bonepile import puzzles
from bonepile.coach.outlook.shapes import Outlook
from bonepile.rules.games import GAMES, game_named
from bonepile.tables.errors import Conflict, TableError
from bonepile.tables.practice import attempts, drills
from bonepile.tables.practice.attempts import Attempt, Outcome, Setting, players_day
from bonepile.tables.practice.exercises import Exercise, exercise, puzzle_solution
from bonepile.web.context import Caller, RequestContext
from bonepile.web.replies import reply
from bonepile.web.reviewing import ask_for_outlook
from bonepile.web.routing import api_router
from bonepile.web.tries import Try

router = api_router("/api/puzzles", "puzzles")
_Day = Annotated[date | None, Query(description="The player's own date. By default, UTC's.")]
_NOBODY = ""


class Daily(TypedDict):
    """`done` of the game's `count` puzzles are finished. `another` is one that is not."""

    game: str
    number: int
    tries: int
    outcome: Outcome | None
    done: int
    count: int
    another: int | None


class Today(TypedDict):
    """`drills` is how many are due."""

    day: str
    streak: int
    puzzles: list[Daily]
    drills: int


class SetPuzzle(Exercise):
    """`day` is null unless it is the puzzle of the day. `difficulty` is from 1 to 3."""

    number: int
    day: str | None
    difficulty: int
    streak: int
    another: int | None


@router.get("", response_model=Today)
async def get_puzzles_of_the_day(caller: Caller, day: _Day = None) -> Response:
    player, today = await _player_id(caller), players_day(day)

    def daily(connection: Connection, game: str) -> Daily:
        number, done = (
            puzzles.daily_number(game, today),
            attempts.finished(connection, player, game),
        )
        tries, outcome = attempts.attempt_at(connection, player, Setting.on(today, game, number))
        return Daily(
            game=game,
            number=number,
            tries=len(tries),
            outcome=outcome,
            done=len(done),
            count=puzzles.count(game),
            another=attempts.another(game, today, done),
        )

    def read(connection: Connection) -> Today:
        return Today(
            day=today.isoformat(),
            streak=attempts.streak(connection, player, today),
            puzzles=[daily(connection, game) for game in GAMES if puzzles.count(game)],
            drills=sum(not each["wait"] for each in drills.waiting(connection, player)),
        )

    return reply(await caller.cache.store.read(read))


@router.get("/{game}/{number}", response_model=SetPuzzle)
async def get_puzzle(game: str, number: int, caller: Caller, day: _Day = None) -> Response:
    puzzle = await _puzzle(caller, game, number)
    return reply(await _as_it_stands(caller, puzzle, number, players_day(day)))


@router.post("/{game}/{number}/tries", response_model=SetPuzzle)
async def try_puzzle(
    game: str, number: int, body: Try, caller: Caller, day: _Day = None
) -> Response:
    """Safe to repeat. Once a puzzle has an outcome, no try changes it."""
    puzzle, today = await _puzzle(caller, game, number), players_day(day)
    move, player = body.checked(puzzle.view), await caller.player()
    setting = Setting.on(today, puzzle.view.game, number)
    with suppress(Conflict):  # the player has been erased or merged meanwhile
        await caller.cache.store.write(
            player.id, partial(attempts.add_try, player.id, setting, move, puzzle.answers)
        )
    return caller.reply_with_cookie(await _as_it_stands(caller, puzzle, number, today))


@router.get("/{game}/{number}/outlook", response_model=Outlook)
async def get_puzzle_outlook(game: str, number: int, caller: Caller, day: _Day = None) -> Response:
    """What is likely to follow the wrong move and the answer, once the puzzle has an outcome."""
    puzzle = await _puzzle(caller, game, number)
    solution = (await _as_it_stands(caller, puzzle, number, players_day(day)))["solution"]
    if solution is None:
        raise TableError.of("not_over-puzzle")
    return reply(await ask_for_outlook(caller, puzzle.view, solution["against"], solution["best"]))


async def _player_id(caller: RequestContext) -> str:
    player = await caller.known_player()
    return player.id if player else _NOBODY


async def _puzzle(caller: RequestContext, game: str, number: int) -> puzzles.Puzzle:
    game = game_named(game).name
    if not 1 <= number <= puzzles.count(game):
        raise TableError.of("not_found-puzzle", count=puzzles.count(game))
    return await caller.run_metered(partial(puzzles.puzzle, game, number))


async def _as_it_stands(
    caller: RequestContext, puzzle: puzzles.Puzzle, number: int, today: date
) -> SetPuzzle:
    player, game = await _player_id(caller), puzzle.view.game
    setting = Setting.on(today, game, number)

    def read(connection: Connection) -> tuple[Attempt, int, set[int]]:
        return (
            attempts.attempt_at(connection, player, setting),
            attempts.streak(connection, player, today),
            attempts.finished(connection, player, game),
        )

    attempt, streak, done = await caller.cache.store.read(read)
    solution = None
    if attempt.outcome:
        caller.site.hints.spend(caller.address)
        solve = partial(puzzle_solution, number=number, attempt=attempt)
        solution = await caller.site.hint_queue.ask(solve, puzzle.view, caller.address)
    return SetPuzzle(
        **exercise(puzzle.view, attempt, solution),
        number=number,
        day=setting.day or None,
        difficulty=puzzle.difficulty,
        streak=streak,
        another=attempts.another(game, today, {number, *done}),
    )
