"""A review as the terminal shows it: hand by hand, then the sums and the stories."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from bonepile.cli.language import language, said, say
from bonepile.cli.outlooks import show_outlook
from bonepile.cli.screen import Screen, options_text, print_table, scores_text
from bonepile.coach.luck import between_two
from bonepile.coach.outlook.shapes import Outlook
from bonepile.coach.shapes import ERRORS, Decision, Review
from bonepile.coach.story import side_name
from bonepile.coach.wording import as_shown, reason_text
from bonepile.rules.match import Match
from bonepile.rules.picture import Row
from bonepile.rules.view import View
from bonepile.words import say_json

SERIOUS = ("mistake", "blunder")
_NAME_WIDTH = 16

Moment = tuple[int, int]
"""A hand's number, and a step of it."""


def show_review(
    match: Match, result: Review, outlooks: Mapping[Moment, Outlook], seat: int | None, every: bool
) -> None:
    screen = Screen()
    screen.say(options_text(match.options), style="title")
    if not result["lengths"]:
        screen.say(say("graded-nothing"))
        return
    shown = {
        (each["hand"], each["step"]): each
        for each in result["decisions"]
        if every or each["verdict"] in SERIOUS
    }
    positions = match.history()
    for hand in match.all_hands():
        screen.heading(
            say("graded-hand" if hand.ending else "graded-hand-unfinished", number=hand.number)
        )
        points = (f"{name} {each}" for name, each in zip(match.names, hand.points, strict=True))
        screen.say(say("graded-points", figures=", ".join(points)))
        screen.say(_luck_text(match, result, hand.number, seat))
        for step, (before, event) in zip(range(len(hand.events)), positions, strict=False):
            if decision := shown.get((hand.number, step)):
                _show_decision(screen, before.view(event.seat), decision, result["decimals"])
            if outlook := outlooks.get((hand.number, step)):
                show_outlook(screen, outlook, match.names)
    serious = sum(each["verdict"] in SERIOUS for each in shown.values())
    if serious > len(outlooks):
        screen.say()
        screen.say(say("graded-more-outlooks", number=str(serious)), style="quiet")
    _show_summary(screen, match, result, seat)
    _show_stories(screen, match, result, seat, every)


def _luck_text(match: Match, result: Review, hand: int, seat: int | None) -> str:
    """Against the same rival as in the stories."""
    firsts = [side[0] for side in match.options.sides]
    leader = match.scoring.ranking(match.banked)[0][0]
    rival = leader if seat is None else result["seats"][seat]["rival"]
    luck = [each["points"] for each in result["luck"] if each["hand"] == hand]
    gaps = {
        each: between_two(sum(points[each] - points[rival] for points in luck), match.options)
        for each in (firsts if seat is None else [seat])
        if each != rival
    }
    figures = (f"{said(side_name(match, each))} {_signed(gap)}" for each, gap in gaps.items())
    return say("graded-luck", rival=side_name(match, rival, "object"), figures=", ".join(figures))


def _show_decision(screen: Screen, view: View, decision: Decision, decimals: int) -> None:
    verdict, loss = decision["verdict"], as_shown(decision["loss"], decimals)
    code, details = decision["reason"]["code"], decision["reason"]["details"]
    # Beside a move that wins the match, points would mislead.
    is_costed = loss and verdict != "close" and code != "reason.wins_match"
    title = say(
        "graded-decision-cost" if is_costed else "graded-decision",
        line=decision["line"],
        name=view.names[decision["seat"]],
        move=decision["played"],
        grade=say(f"verdict-{verdict}").lower(),
        loss=_figure(loss, decimals),
    )
    screen.say()
    screen.say(title, style="warning" if verdict in SERIOUS else "")
    rows = [Row(say("graded-held"), tiles=view.hand), *view.table_rows()]
    screen.rows([replace(row, label=f"  {said(row.label)}") for row in rows])
    best = "" if verdict == "best" else f"{say('coach-best', move=decision['best'])} "
    whole = f" {say('review-merged', count=decision['merged'])}" if "merged" in decision else ""
    screen.say(best + reason_text(code, details, view.names, language()) + whole, indent=2)


def _show_summary(screen: Screen, match: Match, result: Review, seat: int | None) -> None:
    """Of the same hands as the story, which leaves out an unfinished one."""
    hands, scores = len(match.finished), match.banked
    if not hands:
        hands, scores = 1, match.scores
    is_whole = hands == len(result["lengths"])
    screen.heading(say("graded-summary" if is_whole else "graded-summary-so-far", number=hands))
    standing = scores_text(match.names, scores)
    screen.say(standing if match.over else say("graded-unfinished", scores=standing))
    columns = []
    for each in range(match.options.players) if seat is None else [seat]:
        own = [d for d in result["decisions"] if d["seat"] == each and d["hand"] <= hands]
        counts = Counter(decision["verdict"] for decision in own)
        errors = (str(counts[verdict]) for verdict in ERRORS)
        mean = sum(decision["loss"] for decision in own) / max(len(own), 1)
        rate = _figure(mean, result["decimals"] + 1)
        columns.append([match.names[each][:_NAME_WIDTH], str(len(own)), *errors, rate])
    labels = [say(f"graded-row-{row}") for row in ("decisions", *ERRORS, "rate")]
    print_table(list(zip(["", *labels], *columns, strict=True)))


def _show_stories(
    screen: Screen, match: Match, result: Review, seat: int | None, with_sums: bool
) -> None:
    """Each loser's, unless one seat was asked for."""
    if seat is None and match.over:
        seats = [side[0] for side in match.options.sides if side[0] not in match.winners]
        stories = [result["seats"][each]["story"] for each in seats] or [result["story"]]
    else:
        stories = [result["story"]]
    for number, story in enumerate(filter(None, stories)):
        if number:
            screen.say()
        sentences = (say_json(sentence, language()) for sentence in story["sentences"])
        screen.say(" ".join(sentences), style="title")
        if with_sums:
            parts = {"lead": round(sum(story["parts"].values())), **story["parts"]}
            signed = {name: _signed(points) if points else "0" for name, points in parts.items()}
            screen.say(say("graded-lead", **signed), indent=2)
    if any(stories):
        screen.say()
        about_sums = f"{say('review-parts')} {say('graded-rest')}"
        screen.say(about_sums if with_sums else say("graded-add-all"))


def _signed(points: float) -> str:
    if isinstance(points, int):
        return f"{points:+}"
    return ("-" if round(points, 1) < 0 else "+") + _figure(abs(points), 1)


def _figure(value: float, decimals: int) -> str:
    key = {1: "graded-tenths", 2: "graded-hundredths", 3: "graded-thousandths"}[decimals]
    return say(key, value=round(value, decimals))
