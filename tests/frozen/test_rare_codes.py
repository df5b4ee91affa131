"""Codes that take a full disk, a crowd or a rare position to provoke still have a sentence."""

import re
from importlib.resources import files

import pytest

ERRORS = "busy internal over_quota storage too_slow"
REASONS = (
    "drains_boneyard draws_to_guard keeps_two out_too_soon then_scrap then_scraps throws_for_tempo"
)


@pytest.mark.parametrize(("kind", "codes"), [("error", ERRORS), ("reason", REASONS)])
def test_each_has_a_sentence(kind, codes):
    catalogues = (files("bonepile") / "locales" / "en").iterdir()
    text = "\n".join(each.read_text(encoding="utf-8") for each in catalogues)
    assert set(codes.split()) <= set(re.findall(rf"^{kind}-(\w+)", text, re.MULTILINE))
