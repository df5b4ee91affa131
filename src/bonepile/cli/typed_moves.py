"""Moves as people type them: by number, with words cut short, and with "64" or "6 4" for a tile."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bonepile.cli.language import language, said
from bonepile.rules.errors import IllegalMove
from bonepile.rules.games import GAMES
from bonepile.rules.match import Match
from bonepile.rules.moves import Move
from bonepile.rules.tiles import is_tile, read_tile, words_of
from bonepile.rules.view import View
from bonepile.rules.words import SEAT_LETTERS, quoted
from bonepile.words import ENGLISH, Message


def after_typed(match: Match, typed: str) -> Match:
    """The match after all the moves of a line, which must be of one turn. It does not deal."""
    seat = match.to_move
    first, *others = _split_into_moves(typed, match.view(seat))
    match = match.play_without_dealing(understood(first, match.view(seat)))
    for done, move in pairwise([first, *others]):
        if match.to_move != seat:
            if match.view(seat).hand or any(map(is_tile, move.split())):
                raise IllegalMove.of("refused-turn-over", move=done.split()[0])
            break  # whoever has gone out need not end the turn
        match = match.play_without_dealing(understood(move, match.view(seat)))
    return match


def has_several_moves(typed: str, view: View) -> bool:
    return len(_split_into_moves(typed, view)) > 1


def _split_into_moves(typed: str, view: View) -> list[str]:
    """At each tile, unless a move can name two; and before a last word that is a move by itself.

    That word may not draw, or a line that is then refused would have shown a hidden tile.
    """
    every = _every_move(view)
    words = _with_loose_tiles(words_of(typed.replace(",", " ")), view)
    starts = [place for place, word in enumerate(words) if is_tile(word)]
    if not starts or any(len(move.named_tiles) > 1 for move in every):
        return [typed]
    bare = {str(move) for move in every if not move.draws and not move.named_tiles}
    last = {words[-1], *(meaning for word, meaning in _all_synonyms() if word == words[-1])}
    cuts = [*starts[1:], *[len(words) - 1] * bool(last & bare)]
    if not cuts:
        return [typed]
    verbs = {move.verb for move in view.legal_moves if move.named_tiles}
    pieces = (words[start:end] for start, end in pairwise([0, *cuts, len(words)]))
    return [" ".join(word for word in piece if word not in verbs) for piece in pieces]


def understood(typed: str, view: View) -> str:
    """The move in a record's spelling, as far as it can be told. The rules judge it."""
    legal = [str(move).split() for move in view.legal_moves]
    verbs = {move[0] for move in legal}
    synonyms = dict(sorted(_all_synonyms(), key=lambda pair: pair[1] in verbs))
    words, seat = _without_seat(words_of(typed.replace(",", " ")), view, synonyms)
    words = list(filter(None, (synonyms.get(word, word) for word in words)))
    if len(words) == 1 and re.fullmatch(r"[1-9][0-9]?", words[0]) and int(words[0]) <= len(legal):
        return " ".join(legal[int(words[0]) - 1])
    takes_tiles = [move[0] for move in legal if any(map(is_tile, move))]
    if not takes_tiles and any(map(is_tile, words[:1])):  # so that the rules say why it cannot go
        every = {move.verb for move in _every_move(view) if move.named_tiles}
        takes_tiles = list(every) if len(every) == 1 else []
    if takes_tiles:
        words = _with_loose_tiles(words, view)
    if len(words) == 1 and words[0].isdecimal():
        raise IllegalMove.of("refused-move-number", number=words[0][:9], last=len(legal))
    words = [_completed(word, legal, synonyms, first=at == 0) for at, word in enumerate(words)]
    if words and is_tile(words[0]) and takes_tiles:
        words.insert(0, takes_tiles[0])
    fitting = [move for move in legal if move[0] == words[0]] if len(words) == 1 else []
    return " ".join([*words, seat] if seat else fitting[0] if len(fitting) == 1 else words)


def _without_seat(words: list[str], view: View, synonyms: dict[str, str]) -> tuple[list[str], str]:
    """Where moves name seats, the letter of one that ends the words: by letter, name or "mine"."""
    letters = SEAT_LETTERS[: view.options.players]
    if not any(str(move).split()[-1] in tuple(letters) for move in _every_move(view)):
        return words, ""
    names = zip(map(words_of, view.names), letters, strict=True)
    reserved = {*synonyms, *synonyms.values()}
    spellings = [
        *(([letter.lower()], letter) for letter in letters),
        *(pair for pair in names if " ".join(pair[0]) not in reserved),
        *(([word], letters[view.seat or 0]) for word, meant in synonyms.items() if meant == "own"),
    ]
    spellings.sort(key=lambda pair: -len(pair[0]))  # or "Club B" would leave "club" behind
    named = [word.removesuffix("'s") for word in words]
    while named:
        for spelling, letter in spellings:
            if 0 < len(spelling) < len(named) and named[-len(spelling) :] == spelling:
                return named[: -len(spelling)], letter
        if synonyms.get(named.pop()) != "":  # as "train" is skipped in "on my train"
            break
    return words, ""


def _every_move(view: View) -> Sequence[Move]:
    return GAMES[view.game].hand.every_move(view.options)


def explained(refusal: IllegalMove, typed: str) -> str:
    """The refusal, quoting only what was typed, and advising in the words of the language."""
    own = [pair for pair in _synonyms(language()) if pair not in _synonyms(ENGLISH)]
    names = {meaning: word for word, meaning in own}
    quote = next((value for value in refusal.details.values() if value.startswith('"')), "")
    parts = said(refusal.message).split(quote, 1) if quote else [said(refusal.message)]
    # A word before "=" is part of a record's line, which stays English.
    parts = [re.sub(r"\b[a-z]+\b(?! =)", lambda w: names.get(w[0], w[0]), part) for part in parts]
    if "end" in refusal.details:  # another game's end, which has been put into English
        ends = (quoted(word) for word, meaning in own if quoted(meaning) == quote)
        quote = next((word for word in ends if word[1:-1] in typed.lower()), quote)
    return (quote if quote[2:] and quote[1:-1] in typed.lower() else quoted(typed)).join(parts)


def _all_synonyms() -> list[tuple[str, str]]:
    return _synonyms(ENGLISH) + _synonyms(language())


def _synonyms(code: str) -> list[tuple[str, str]]:
    """Each word with its meaning, last first, so that a dictionary keeps the first."""
    return re.findall(r"(\S+)=(\S*)", Message("typed-synonyms").say(code))[::-1]


def _with_loose_tiles(words: list[str], view: View) -> list[str]:
    """Read "6 4" and "double 6" as tiles, and "64" too if it is one that the player holds."""
    joined = re.sub(r"\bdouble (\d+)(?!\S)", r"\1-\1", " ".join(words))
    joined = re.sub(r"(?<![\w-])(\d{1,2}) (\d{1,2})(?![\w-])", _as_tile_or_two, joined)
    return [_as_held_tile(word, view) for word in joined.split()]


def _as_held_tile(word: str, view: View) -> str:
    """Unless it could be two of them, as "112" is both 11-2 and 1-12."""
    readings = [f"{word[:cut]}-{word[cut:]}" for cut in (1, 2)]
    held = {read_tile(each): each for each in readings if is_tile(each)}
    fitting = [each for tile, each in held.items() if tile in view.hand and "-" not in word]
    return fitting[0] if len(fitting) == 1 else word


def _as_tile_or_two(numbers: re.Match[str]) -> str:
    is_one_tile = all(int(n) <= 12 and str(int(n)) == n for n in numbers.groups())
    return f"{numbers[1]}-{numbers[2]}" if is_one_tile else numbers[0]


def _completed(word: str, legal: list[list[str]], synonyms: dict[str, str], first: bool) -> str:
    """The one word of a legal move that begins this way. After the verb, a synonym may too."""
    known = {other for move in legal for other in (move[:1] if first else move[1:])}
    spellings = {other: other for other in known if other.isalpha()}
    spellings |= {} if first else {w: other for w, other in synonyms.items() if other in spellings}
    fitting = {other for spelling, other in spellings.items() if spelling.startswith(word)}
    return fitting.pop() if len(fitting) == 1 else word
