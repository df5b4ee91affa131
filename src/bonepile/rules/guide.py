"""Each game's rules in our own words, followed by its options."""

from importlib.resources import files

from bonepile.rules.games import Game


def guide(game: Game) -> str:
    """Markdown."""
    lines = ["## Options", ""]
    for name, option in game.options.declared().items():
        plain_default = "none" if option.default is None else option.spell(option.default)
        default = game.options.usual.get(name, plain_default)
        lines.append(f"- `{name}` ({option.allowed}). {option.help} Default: {default}.")
    lines += ["", f"A match has one length: give at most one of {_codes(game.options.lengths)}."]
    text = files(f"bonepile.rules.{game.name}").joinpath("guide.md").read_text(encoding="utf-8")
    return "\n".join([text, *lines, ""])


def _codes(names: tuple[str, ...]) -> str:
    return ", ".join(f"`{name}`" for name in names)
