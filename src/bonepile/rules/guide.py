"""Each game's rules in our own words, followed by its options."""

from bonepile.rules.games import Game
from bonepile.words import ENGLISH, game_message, joined, knows, page, say


def guide(game: Game, language: str = ENGLISH) -> str:
    """Markdown, which begins with the language's `GAME.md`."""
    lines = [page(game.name, language), f"## {say('rules-options', language)}", ""]
    usual = game.options.settle({}).as_dict()
    for name, option in game.options.declared().items():
        worded = game_message(game.name, f"option-{name}-default")
        plain = option.spell(usual[name]) if name in usual else say("rules-no-default", language)
        default = worded if knows(worded.key) else plain
        words = {"name": name, "allowed": option.allowed, "help": option.help, "default": default}
        lines.append(f"- {say('rules-option', language, **words)}")
    if len(game.options.lengths) > 1:
        lengths = joined(", ", (f"`{name}`" for name in game.options.lengths))
        lines += ["", say("rules-one-length", language, names=lengths)]
    return "\n".join([*lines, ""])
