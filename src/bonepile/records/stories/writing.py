"""A story as a record, with `?` for what it does not say."""

from collections.abc import Iterator

from bonepile.records.stories.story import UNKNOWN, Story
from bonepile.records.writer import event_line, header_lines
from bonepile.rules.moves import Event
from bonepile.rules.words import SEAT_LETTERS


def story_record(story: Story) -> str:
    """Earlier hands are given only by their number and the scores."""
    return "\n".join(_lines(story)) + "\n"


def told_line(event: Event) -> str:
    return event_line(event) + f" = {UNKNOWN}" * (event.move.draws and event.outcome is None)


def _lines(story: Story) -> Iterator[str]:
    before = story.before
    yield from header_lines(before, keep_secret=False)
    if before.finished:
        yield f"played: {len(before.finished)}"
        yield f"scores: {' '.join(map(str, before.banked))}"
    yield from ("", "hand")
    for letter, tiles in zip(SEAT_LETTERS, story.dealt, strict=False):
        unknown = [UNKNOWN] * (before.options.tiles - len(tiles))
        yield " ".join([letter, "deal", *map(str, tiles), *unknown])
    yield from map(told_line, story.events)
