"""Moves as people type them: by number, with words cut short, and with "64" or "6 4" for a tile."""

import re

from bonepile.cli.language import say
from bonepile.rules.errors import IllegalMove
from bonepile.rules.tiles import is_tile, read_tile, words_of
from bonepile.rules.view import View
from bonepile.words import Message


def understood(typed: str, view: View) -> str:
    """The move in a record's spelling, as far as it can be told. The rules judge it."""
    legal = [str(move).split() for move in view.legal_moves]
    pairs = f"{Message('typed-synonyms')} {say('typed-synonyms')}".split()
    synonyms = dict(pair.split("=") for pair in pairs)
    words = list(filter(None, (synonyms.get(w, w) for w in words_of(typed.replace(",", " ")))))
    if len(words) == 1 and re.fullmatch(r"[1-9][0-9]?", words[0]) and int(words[0]) <= len(legal):
        return " ".join(legal[int(words[0]) - 1])
    takes_tiles = [move[0] for move in legal if any(map(is_tile, move))]
    if takes_tiles:
        words = _with_loose_tiles(words, view)
    if len(words) == 1 and words[0].isdecimal():
        raise IllegalMove.of("refused-move-number", number=words[0][:9], last=len(legal))
    words = [_completed(word, legal, first=place == 0) for place, word in enumerate(words)]
    if words and is_tile(words[0]) and takes_tiles:
        words.insert(0, takes_tiles[0])
    fitting = [move for move in legal if move[0] == words[0]] if len(words) == 1 else []
    return " ".join(fitting[0] if len(fitting) == 1 else words)


def _with_loose_tiles(words: list[str], view: View) -> list[str]:
    """Read "6 4" as a tile, and "64" too if it is one that the player holds."""
    joined = re.sub(r"(?<![\w-])(\d{1,2}) (\d{1,2})(?![\w-])", _as_tile_or_two, " ".join(words))
    return [
        f"{word[0]}-{word[1]}"
        if re.fullmatch(r"[0-9]{2}", word) and read_tile(f"{word[0]}-{word[1]}") in view.hand
        else word
        for word in joined.split()
    ]


def _as_tile_or_two(numbers: re.Match[str]) -> str:
    is_one_tile = all(int(n) <= 12 and str(int(n)) == n for n in numbers.groups())
    return f"{numbers[1]}-{numbers[2]}" if is_one_tile else numbers[0]


def _completed(word: str, legal: list[list[str]], first: bool) -> str:
    """The one word of a legal move that begins this way."""
    known = {other for move in legal for other in (move[:1] if first else move[1:])}
    fitting = [other for other in known if other.isalpha() and other.startswith(word)]
    return fitting[0] if len(fitting) == 1 else word
