"""What a browser needs to know to install the client as an app."""

from functools import cache

from bonepile.web.packing import PackedFile, compact_json, packed
from bonepile.words import say

_FELT = "#0d3b2b"


def _icon(name: str, size: int, purpose: str = "any") -> dict[str, str]:
    source = f"static/icons/{name}.png"
    return {"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}


@cache
def manifest_in(language: str) -> PackedFile:
    small = _icon("192", 192)
    manifest = {
        "name": "Bonepile",
        "short_name": "Bonepile",
        "description": say("tagline", language),
        "lang": language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "categories": ["games"],
        "icons": [small, _icon("512", 512), _icon("maskable", 512, "maskable")],
        "shortcuts": [{"name": say("home-pad", language), "url": "./#/pad", "icons": [small]}],
    }
    return packed(compact_json(manifest))
