"""Turns catalogues into the JSON that `static/lib/words.js` interprets.

A pattern is a text, or a list of texts, patterns and these objects:

    {"var": NAME}
    {"var": NAME, "format": OPTIONS}                          NUMBER($NAME, OPTIONS)
    {"var": NAME, "cases": [[KEY, PATTERN], ...], "else": N}  N counts to the default case

References to messages and terms are replaced with what they refer to.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from fluent.syntax import ast, parse

from bonepile.words.catalogues import ENGLISH, LOCALES, languages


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


@cache
def compiled(language: str, area: str) -> dict[str, Any]:
    path = LOCALES / language / f"{area}.ftl"
    entries = _entries(path) if path.exists() else {}
    return {key: _pattern(each, entries) for key, each in entries.items() if key[0] != "-"}


def _entries(path: Path) -> dict[str, ast.Pattern]:
    return {
        "-" * isinstance(entry, ast.Term) + entry.id.name: entry.value
        for entry in parse(path.read_text(encoding="utf-8"), with_spans=False).body
        if isinstance(entry, ast.Message | ast.Term) and entry.value
    }


def _pattern(node: ast.SyntaxNode, entries: Mapping[str, ast.Pattern]) -> Any:
    match node:
        case ast.Pattern(elements=elements):
            parts = [_pattern(element, entries) for element in elements]
            return parts if parts[1:] else parts[0]
        case ast.TextElement(value=text):
            return text
        case ast.StringLiteral() | ast.NumberLiteral():
            return node.parse()["value"]
        case ast.Identifier(name=name):
            return name
        case ast.Placeable(expression=expression):
            return _pattern(expression, entries)
        case ast.VariableReference(id=variable):
            return {"var": variable.name}
        case ast.MessageReference(id=message, attribute=None):
            return _pattern(entries[message.name], entries)
        case ast.TermReference(id=term, attribute=None, arguments=None):
            return _pattern(entries[f"-{term.name}"], entries)
        case ast.FunctionReference(id=ast.Identifier(name="NUMBER"), arguments=given):
            options = {each.name.name: _pattern(each.value, entries) for each in given.named}
            return _pattern(given.positional[0], entries) | {"format": options}
        case ast.SelectExpression(selector=ast.VariableReference(id=variable), variants=variants):
            cases = [[_pattern(v.key, entries), _pattern(v.value, entries)] for v in variants]
            default = [variant.default for variant in variants].index(True)
            return {"var": variable.name, "cases": cases, "else": default}
    raise ValueError(f"the browser cannot say this {type(node).__name__}: {node.to_json()}")
