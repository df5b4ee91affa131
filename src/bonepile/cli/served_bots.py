"""`--bot NAME=BOT`: the custom bots that a server offers. Nothing else can name a program to it."""

import re
from collections.abc import Sequence

from bonepile.bots.ladder import LEVELS
from bonepile.cli.output import CommandError
from bonepile.lab.entrants import Entrant, is_custom
from bonepile.rules.words import quoted
from bonepile.tables.seating.arranging import HUMAN
from bonepile.words import knows, languages, say

_LONGEST_NAME, _MOST_BOTS = 16, 8
_KEPT = "kept"
"""The lobby's list of who may take a seat has this value, beside the bots' names."""


def served_bots(flags: Sequence[str], time_limit: float) -> dict[str, Entrant]:
    """By their public names. Each is started, so that a mistake shows before anyone plays."""
    if len(flags) > _MOST_BOTS:
        raise CommandError.of("bots-too-many", most=_MOST_BOTS)
    specs: dict[str, str] = {}
    for flag in flags:
        name, _, spec = map(str.strip, flag.partition("="))
        if not spec or ":" in name:
            raise CommandError.of("bot-flag", given=quoted(flag))
        if not re.fullmatch(r"[^\W\d_][\w-]*", name) or len(name) > _LONGEST_NAME:
            raise CommandError.of("bot-name", most=_LONGEST_NAME, given=quoted(name))
        if _is_reserved(name.lower()) or name.lower() in map(str.lower, specs):
            raise CommandError.of("bot-name-taken", given=quoted(name))
        if not is_custom(spec):
            raise CommandError.of("bot-not-custom", given=quoted(spec))
        specs[name] = spec
    return {name: Entrant.named(spec, time_limit) for name, spec in specs.items()}


def _is_reserved(name: str) -> bool:
    """A bot must not pass for a level, or for the player, in any language."""
    keys = ["you", *(f"level-{level}" for level in LEVELS)]
    said = {say(key, language).lower() for key in keys for language in languages()}
    return name in {HUMAN, _KEPT, *said} or knows(f"level-{name}")
