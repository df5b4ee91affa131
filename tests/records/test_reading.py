import random
import re
from pathlib import Path

import pytest

import bonepile
from bonepile.records.reader import read

SAMPLES = Path(__file__).parent / "samples"
RECORD = """bonepile 1
game: draw
tiles: 3
name A: Zoë #1
x-note: Kept As #Written

hand
A deal 6-6 6-2 3-0
B deal 6-3 5-4 1-0
A play 6-6
B play 6-3 right
A draw = 4-0
A play 3-0 right
"""


def tiles_as(form):
    return lambda text: re.sub(r"(\d)-(\d)", form, text)


def unicode_domino(first):
    return tiles_as(lambda tile: chr(first + 7 * int(tile[1]) + int(tile[2])))


FORGIVEN = {
    "upper case": lambda text: re.sub(r"(?m)^(?!name|x-).*", lambda line: line[0].upper(), text),
    "spaces and tabs": lambda text: text.replace(" play ", " \t play\xa0 ").replace("\n", " \n\n "),
    "comments": lambda text: re.sub(r"(?m)^((?!name|x-).*)$", r"\1 # a: b = c", text),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "a mark in text": lambda text: "\ufeff" + text,
    "a title": lambda text: "Bonepile night: the final\n\n" + text,
    "a numbered hand": lambda text: text.replace("hand", "Hand 3"),
    "commas": lambda text: text.replace("6-6 6-2 3-0", "6-6, 6-2,3-0"),
    "no side": lambda text: text.replace(" right", ""),
    "no last newline": str.rstrip,
    "blank": lambda text: text.replace("-0", "|Blank"),
    "lying dominoes": unicode_domino(0x1F031),
    "standing dominoes": unicode_domino(0x1F063),
    **{
        form: tiles_as(form)
        for form in (r"\2-\1", "\\1\u2013\\2", r"\1|\2", r"\1:\2", r"\1/\2", r"[\1 | \2]")
    },
    **{
        encoding: lambda text, encoding=encoding: text.replace("\n", "\r\n").encode(encoding)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
    },
}


@pytest.mark.parametrize("change", FORGIVEN.values(), ids=FORGIVEN)
def test_reading_forgives(change):
    assert bonepile.loads(change(RECORD)) == bonepile.loads(RECORD)


def test_names_and_notes_keep_their_case_and_hashes():
    written = bonepile.dumps(bonepile.loads(RECORD))
    assert "name A: Zoë #1\nx-note: Kept As #Written\n" in written


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("bonepile 1", "bonepile 2", 1, 'reads "bonepile 1" records'),
        ("bonepile 1", "bonpile 1", 1, 'did you mean "bonepile 1"'),
        ("game: draw", "game: drew", 2, 'did you mean "draw"'),
        ("game: draw", "gmae: draw", 2, 'did you mean "game"'),
        ("game: draw", "", 7, "which game"),
        ("tiles: 3", "tile: 3", 3, 'did you mean "tiles"'),
        ("tiles: 3", "rounds: 3", 3, "an option of Diominoes, not Draw"),
        ("tiles: 3", "tiles: 3\nTiles: 3", 4, "already given on line 3"),
        ("tiles: 3", "tiles: " + "9" * 5000, 3, "tiles is 2 to 15"),
        ("tiles: 3", "tiles: 3\nteams: yes", 8, "teams need four"),
        ("name A", "name C", 7, "seat C has a name"),
        ("name A", "name AB", 4, "needs a seat"),
        ("hand", "hnad", 7, 'did you mean "hand"'),
        ("A deal", "A dael", 8, 'did you mean "deal"'),
        ("6-2 3-0", "6-2", 8, "dealt 2 tiles, not 3"),
        ("6-2 3-0", "6-2 ?", 8, "bonepile analyse"),
        ("5-4 1-0", "5-4 6-2", 9, "6-2 is dealt twice"),
        ("5-4 1-0", "5-4 7-0", 9, "not in the double-6 set"),
        ("B deal 6-3 5-4 1-0\n", "", 9, "incomplete"),
        ("A play 6-6", "B play 6-3", 10, "it is A's turn"),
        ("A play 6-6", "A play 6-6 = 1-1", 10, "chance has no part"),
        ("A play 6-6", "target: 5", 10, "headers belong above"),
        ("B play", "B plya", 11, 'did you mean "play"'),
        ("A draw = 4-0", "A draw", 12, "which tile was drawn"),
        ("A draw = 4-0", "A draw = 5-4", 12, "not in the boneyard"),
        ("A draw = 4-0", "hand", 12, "is not over"),
        ("A draw = 4-0", "A \x1b[2J", 12, r'"\?\[2j" is not a move'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_refused_with_its_line_and_cause(old, new, line, reason):
    with pytest.raises(bonepile.RecordError, match=reason) as refusal:
        bonepile.loads(RECORD.replace(old, new, 1))
    assert refusal.value.line == line


@pytest.mark.parametrize("record", ["", b"\x89PNG\r\n\x1a\n\0\0", "#" * 10_000_001], ids=len)
def test_what_is_no_record_is_refused_at_line_one(record):
    with pytest.raises(bonepile.RecordError) as refusal:
        bonepile.loads(record)
    assert refusal.value.line == 1


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("v*.bones")), ids=lambda path: path.name)
def test_a_sample_of_each_format_version_opens_whole(sample):
    match = bonepile.loads(sample.read_bytes())
    assert match.over
    assert " ".join(map(str, match.scores)) == dict(match.setup.headers)["x-scores"]
    assert bonepile.dumps(match) == sample.read_text(encoding="utf-8")
    with pytest.raises(bonepile.RecordError, match="already over"):
        bonepile.loads(sample.read_bytes() + b"hand\n")


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_damage_anywhere_is_a_record_error_or_harmless(game):
    rng, whole = random.Random(1), (SAMPLES / f"v1-{game}.bones").read_bytes()
    refused = 0
    for _ in range(400):
        place = rng.randrange(700)
        damage = rng.choice([b"", b"=", b":", b"\n", b"-", b"9", b"\xff", b"{", b"\xc2\xb2", b" "])
        try:
            bonepile.loads(whole[:place] + damage + whole[place + rng.randrange(4) :])
        except bonepile.RecordError:
            refused += 1
    assert refused > 200


def test_a_public_record_has_neither_the_hand_in_play_nor_the_secret():
    match = bonepile.loads(RECORD.replace("\nhand", "commit: ab\nreveal: cd\nhand"))
    public = bonepile.dumps(match, public=True)
    assert "commit: ab" in public
    assert "reveal" not in public
    assert "deal" not in public
    assert bonepile.loads(public).options == match.options


@pytest.mark.parametrize(
    ("old", "part"), [("bonepile", "file"), ("tiles", "header"), ("5-4", "deal"), ("4-0", "move")]
)
def test_an_error_says_which_part_of_the_record_it_is_in(old, part):
    with pytest.raises(bonepile.RecordError) as refusal:
        bonepile.loads(RECORD.replace(old, "oops"))
    assert refusal.value.part == part


def test_the_reader_knows_the_line_of_each_deal_and_move():
    assert read(RECORD)[1:] == ([10, 11, 12, 13], [[8, 9]])


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Hand 1:", '"hand", which has no colon'),
        ("hand;A deal 6-6 6-4;B deal 6-1 2-0;Hand 2:", '"hand", which has no colon'),
        ("hand;A deal 6-6 6-4;B deal 6-1 2-0;A: play 6-6", "no colon follows the seat"),
        ("hand;A deal 6-6 6-4;B deal 6-1 2-0;A play 6-6;B draw 3-3", '"draw = 3-3"'),
    ],
)
def test_a_natural_slip_gets_advice_that_mends_it(typed, advice):
    lines = ["bonepile 1", "game: draw", "tiles: 2", *typed.split(";")]
    with pytest.raises(bonepile.RecordError, match=advice) as refusal:
        bonepile.loads("\n".join(lines))
    assert refusal.value.line == len(lines)
