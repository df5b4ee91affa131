"""Each refusal of the rules and the reader: its code, its details and its English."""

import pickle

import pytest

import bonepile

DRAW = "game: draw; tiles: 3; {}; hand; A deal 6-6 6-1 5-0; B deal 6-4 4-1 2-2"
OPENED = DRAW + "; A play 6-6"
ENDS_6_AND_4 = OPENED + "; B play 6-4 right"
ENDS_1_AND_4 = ENDS_6_AND_4 + "; A play 6-1 left"
DIOMINOES = "game: diominoes; players: 2; tiles: 3; hand; A deal 6-2 3-1 0-0; B deal 5-4 4-4 2-1"
THROWN = DIOMINOES + "; A throw 2 = 4+5"
FINISHED = (
    "game: draw; tiles: 2; drawing: none; {}; hand; A deal 6-6 6-1; B deal 4-1 2-2; "
    "A play 6-6; B pass; A play 6-1 left"
)

MOVES = {
    "must_open": (DRAW.format(""), "play 6-1"),
    "no_ends_yet": (DRAW.format(""), "play 6-6 left"),
    "draw_before_opening": (DRAW.format(""), "draw"),
    "not_held": (OPENED.format(""), "play 6-5 left"),
    "no_fit": (OPENED.format(""), "play 2-2 left"),
    "wrong_end": (ENDS_6_AND_4.format(""), "play 6-1 right"),
    "which_end": (ENDS_1_AND_4.format(""), "play 4-1"),
    "no_drawing": (OPENED.format("drawing: none"), "draw"),
    "draw_not_needed": (OPENED.format("drawing: needed"), "draw"),
    "must_play": (OPENED.format(""), "pass"),
    "must_draw": (ENDS_1_AND_4.format("") + "; B play 4-1 left", "pass"),
    "boneyard_empty": (
        "game: draw; tiles: 14; hand; "
        "A deal 6-6 6-5 6-4 6-3 6-2 6-1 6-0 5-5 5-4 5-3 5-2 5-1 5-0 4-4; "
        "B deal 4-3 4-2 4-1 4-0 3-3 3-2 3-1 3-0 2-2 2-1 2-0 1-1 1-0 0-0; A play 6-6",
        "draw",
    ),
    "only_reserve": (
        "game: draw; tiles: 7; reserve: 14; hand; A deal 6-6 6-5 6-4 6-3 6-2 6-1 6-0; "
        "B deal 4-3 4-2 4-1 4-0 3-3 3-2 3-1; A play 6-6",
        "draw",
    ),
    "no_hand": (FINISHED.format(""), "pass"),
    "match_over": (FINISHED.format("hands: 1"), "pass"),
    "unreadable verb": (OPENED.format(""), "plya 6-4"),
    "unreadable end": (OPENED.format(""), "play 6-4 lfet"),
    "unreadable tile": (OPENED.format(""), "play six"),
    "unreadable secret": (OPENED.format(""), "play ?"),
    "dice_count": (DIOMINOES, "throw 3"),
    "stop_too_soon": (DIOMINOES, "stop"),
    "throw_first": (DIOMINOES, "pass"),
    "must_make": (THROWN, "pass"),
    "answer_first": (THROWN, "stop"),
    "need_two": (THROWN, "lay 6-2"),
    "wrong_total": (THROWN, "lay 3-1 0-0"),
    "scrap_from_pair": (THROWN + "; A lay 6-2 3-1; B pass", "scrap 0-0"),
}
OPTIONS = {
    "unknown_game": ("drwa", {}),
    "unknown_option": ("draw", {"drawnig": "any"}),
    "bad_option number": ("draw", {"players": 9}),
    "bad_option word": ("draw", {"drawing": "neded"}),
    "two_lengths": ("diominoes", {"target": 50, "rounds": 1}),
    "too_few_tiles": ("draw", {"players": 4, "tiles": 8}),
    "no_such_seat": ("draw", {"first": "C"}),
    "teams_need_four": ("draw", {"teams": True}),
}
RECORDS = {
    "no game": "players: 2; hand",
    "unknown header": "game: draw; tilse: 3",
    "repeated header": "game: draw; tiles: 3; tiles: 4",
    "another game's option": "game: diominoes; teams: yes",
    "options in conflict": "game: draw; teams: yes; hand",
    "no hand line": "game: draw; A deal 6-6",
    "short deal": "game: draw; tiles: 3; hand; A deal 6-6 6-1",
    "incomplete deal": "game: draw; tiles: 3; hand; A deal 6-6 6-1 5-0",
    "dealt twice": "game: draw; tiles: 2; hand; A deal 6-6 6-1; B deal 6-6 2-2",
    "outside the set": "game: draw; tiles: 2; hand; A deal 9-9 6-1; B deal 6-6 2-2",
    "out of turn": DRAW.format("") + "; B play 6-4",
    "illegal move": OPENED.format("") + "; B play 2-2 left",
    "draw with no tile": OPENED.format("") + "; B draw",
    "draw of a held tile": OPENED.format("") + "; B draw = 5-0",
    "bad die": DIOMINOES + "; A throw 2 = 7+1",
    "after the end": FINISHED.format("hands: 1") + "; hand",
}


def record(lines):
    return "bonepile 1\n" + lines.replace("; ", "\n")


def raised(kind, call, *arguments, **keywords):
    try:
        call(*arguments, **keywords)
    except kind as error:
        return error
    raise AssertionError(f"{arguments} {keywords} was not refused")


def described(error):
    return {"code": error.code, "details": dict(error.details), "text": str(error)}


def test_illegal_moves(frozen):
    errors = {
        name: raised(bonepile.IllegalMove, bonepile.loads(record(lines)).play, move)
        for name, (lines, move) in MOVES.items()
    }
    assert [error.code for error in errors.values()] == [name.split()[0] for name in errors]
    frozen("illegal-moves", {name: described(error) for name, error in errors.items()})


def test_bad_options(frozen):
    errors = {
        name: raised(bonepile.OptionError, bonepile.new_match, game, **options)
        for name, (game, options) in OPTIONS.items()
    }
    errors["unknown_bot"] = raised(bonepile.OptionError, bonepile.bot, "gredy")
    assert [error.code for error in errors.values()] == [name.split()[0] for name in errors]
    frozen("bad-options", {name: described(error) for name, error in errors.items()})


def test_bad_records(frozen):
    texts = {name: record(lines) for name, lines in RECORDS.items()}
    errors = {name: raised(bonepile.RecordError, bonepile.loads, texts[name]) for name in texts}
    frozen("bad-records", {name: [error.line, str(error)] for name, error in errors.items()})


def test_the_reader_forgives():
    typed = (
        "\ufeffOur match\r\nBonepile 1\r\nGAME:  Draw\r\ntiles: 3 # short\r\n\r\nhand 1\r\n"
        "a deal [6|6], 1:6, blank|5\r\nB\tdeal 4/6 4\u20131 \U0001f041\r\nA PLAY 6-6\r\nb play 4-6"
    )
    strict = bonepile.loads(record(ENDS_6_AND_4.format("")))
    for form in (typed, typed.encode(), typed[1:].encode("utf-16")):
        assert bonepile.loads(form) == strict


def test_a_program_can_make_and_read_the_public_errors_as_it_could():
    own = bonepile.IllegalMove("{tile} is mine", code="mine", tile=3)
    for error in (own, pickle.loads(pickle.dumps(own))):
        assert (error.args, error.code, error.details) == (("3 is mine",), "mine", {"tile": "3"})
    assert str(bonepile.RecordError(1, reason="x")) == "line 1: x"
    with pytest.raises(bonepile.OptionError) as caught:
        bonepile.new_match("draw", teams=True)
    assert repr(caught.value) == "OptionError('teams need four players, not 2')"
    assert pickle.loads(pickle.dumps(caught.value)).code == "teams_need_four"
    caught.value.code = "mine"
