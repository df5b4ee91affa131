"""Turns catalogues into the patterns that `formatting.py` and `static/lib/words.js` fill in.

A pattern is a text, or a list of texts, patterns and these objects:

    {"var": NAME}
    {"var": NAME, "format": OPTIONS}                          NUMBER($NAME, OPTIONS)
    {"var": NAME, "cases": [[KEY, PATTERN], ...], "else": N}  N counts to the default case

A reference to a message or term, which must be of the same file, is replaced with its pattern.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from fluent.syntax import ast, parse

from bonepile.words.catalogues import ENGLISH, LOCALES, languages, sources


def browser_catalogue(language: str, areas: Sequence[str]) -> dict[str, Any]:
    """`english` has the messages that the language lacks, which keep English's plural rules."""
    own, english = (
        {key: pattern for area in areas for key, pattern in compiled(each, area).items()}
        for each in (language, ENGLISH)
    )
    names = {each: compiled(each, "language").get("language-name", each) for each in languages()}
    return {
        "language": language,
        "languages": names,
        "messages": own,
        "english": {key: pattern for key, pattern in english.items() if key not in own},
    }


def compiled(language: str, area: str) -> dict[str, Any]:
    path = LOCALES / language / f"{area}.ftl"
    keys = sources(path) if path.exists() else {}
    return {key: pattern_of(path, key) for key in keys if key[0] != "-"}


@cache
def pattern_of(path: Path, key: str) -> Any:
    """Each message is parsed alone, as a whole file would slow the start of a command."""
    entry = parse(sources(path)[key], with_spans=False).body[0]
    if not isinstance(entry, ast.Message | ast.Term) or entry.value is None:
        raise ValueError(f"{key} in {path} is not valid Fluent")
    return _pattern(entry.value, path)


def _pattern(node: ast.SyntaxNode, path: Path) -> Any:
    match node:
        case ast.Pattern(elements=elements):
            parts = [_pattern(element, path) for element in elements]
            return parts if parts[1:] else parts[0]
        case ast.TextElement(value=text):
            return text
        case ast.StringLiteral() | ast.NumberLiteral():
            return node.parse()["value"]
        case ast.Identifier(name=name):
            return name
        case ast.Placeable(expression=expression):
            return _pattern(expression, path)
        case ast.VariableReference(id=variable):
            return {"var": variable.name}
        case ast.MessageReference(id=message, attribute=None):
            return pattern_of(path, message.name)
        case ast.TermReference(id=term, attribute=None, arguments=None):
            return pattern_of(path, f"-{term.name}")
        case ast.FunctionReference(id=ast.Identifier(name="NUMBER"), arguments=given):
            options = {each.name.name: _pattern(each.value, path) for each in given.named}
            return _pattern(given.positional[0], path) | {"format": options}
        case ast.SelectExpression(selector=ast.VariableReference(id=variable), variants=variants):
            cases = [[_pattern(v.key, path), _pattern(v.value, path)] for v in variants]
            default = [variant.default for variant in variants].index(True)
            return {"var": variable.name, "cases": cases, "else": default}
    raise ValueError(f"Bonepile cannot say this {type(node).__name__}: {node.to_json()}")
