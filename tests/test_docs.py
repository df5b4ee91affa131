"""The docs stay true."""

import re
from pathlib import Path

import pytest

import bonepile
from bonepile.rules.games import GAMES
from bonepile.rules.guide import guide

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", pytest.param("docs/coach.md", marks=pytest.mark.slow)]
)
def test_python_examples_run(page, capsys):
    exec("\n".join(blocks(page, "python")), {})
    assert capsys.readouterr().out


def test_example_records_load():
    games = [bonepile.loads(record).game for record in blocks("docs/records.md", "bones")]
    assert games == list(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_rule_pages_are_current(game):
    page = (ROOT / "docs" / f"rules-{game}.md").read_text(encoding="utf-8")
    assert page == guide(GAMES[game]), "run scripts/write_rule_pages.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings_find_them(page):
    links = re.findall(r"\]\(([\w./-]+\.md|)#([^)]+)\)", page.read_text(encoding="utf-8"))
    lost = [link for link in links if link[1] not in anchors(page.parent / (link[0] or page.name))]
    assert lost == []
