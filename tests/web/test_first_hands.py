"""The guided hands: that they can be played as written, and that their notes are true."""

import re
from functools import cache

import pytest

import bonepile
from bonepile.rules.diominoes.totals import ways_to_make
from bonepile.rules.games import GAMES
from bonepile.web.first_hands.script import LEARNER, read_script, script_files
from bonepile.web.first_hands.steps import first_hand
from bonepile.words import knows, languages, say

NAMES = {"b": "Beto", "c": "Cleo", "d": "Dora"}
TILE = r"\d+-\d+"


@cache
def script(game):
    return read_script(script_files()[game].read_text("utf-8"))


@cache
def steps(game):
    return first_hand(script(game))["steps"]


def moments(game):
    """Each cue with the match that it is shown at, along every way through the hand."""
    matches = [script(game).dealt]
    for cue in script(game).cues:
        yield from ((cue, match) for match in matches)
        matches = [after for match in matches for after in cue.outcomes(match)]


def at(game, name):
    return next(match for cue, match in moments(game) if name in [note.name for note in cue.notes])


def texts(note, language):
    """The note, and the answer to its question."""
    key, values = note["words"].values()
    return [say(each, language, **values, **NAMES) for each in (key, f"{key}-help") if knows(each)]


def pips(match, seat):
    return sum(tile.high + tile.low for tile in match.all_hands()[0].held[seat])


def test_the_first_page_is_told_of_just_those_that_exist():
    assert {game for game in GAMES if knows(f"{game}-first-hand")} == script_files().keys()


def test_an_illegal_alternative_is_left_out_and_an_illegal_move_blamed_on_its_line():
    text = script_files()["draw"].read_text("utf-8")
    wrong = text.replace("A play 6-3 left", "A play 6-3 left\n# or A play 5-3 left")
    assert len(first_hand(read_script(wrong))["steps"]) == len(steps("draw"))
    with pytest.raises(bonepile.RecordError) as refusal:
        read_script(text.replace("A play 6-3 left", "A play 5-3 left"))
    assert refusal.value.line == text.splitlines().index("A play 6-3 left") + 1


@pytest.mark.parametrize("game", script_files())
def test_every_way_leads_to_the_result_and_tasks_are_the_learners(game):
    for step in steps(game):
        legal, kinds = step["position"]["legal"], [note["kind"] for note in step["notes"]]
        assert bool(step["ended"]) != bool(step["moves"])
        assert set(kinds[:-1] if legal else kinds) <= {"read"}
        assert set(step["moves"]) <= set(legal) if legal else len(step["moves"]) <= 1
        if step["ended"]:
            assert kinds
            assert step["ended"]["held"][LEARNER] == []
            assert LEARNER in step["ended"]["ranking"][0]


@pytest.mark.parametrize("game", script_files())
def test_a_tile_is_accepted_on_any_end_with_the_same_number(game):
    for step in steps(game):
        position = step["position"]
        numbers = {arm["name"]: arm["number"] for arm in position["table"].get("arms", ())}
        plays = {move: move.split()[1:] for move in position["legal"] if move.count(" ") == 2}
        effects = {move: (tile, numbers.get(end, end)) for move, (tile, end) in plays.items()}
        accepted = {effects[move] for move in step["moves"] if move in effects}
        assert {move for move in effects if effects[move] in accepted} <= set(step["moves"])


@pytest.mark.parametrize("game", script_files())
def test_notes_are_short_name_only_tiles_in_sight_and_agree_between_languages(game):
    for step in steps(game):
        position = step["position"]
        played = re.findall(TILE, " ".join(event["move"] for event in position["events"]))
        for note in step["notes"]:
            english = texts(note, "en")
            assert english, note
            assert set(re.findall(TILE, " ".join(english))) <= {*position["hand"], *played}, note
            for language in languages():
                for own, original in zip(texts(note, language), english, strict=True):
                    assert len(own) <= 135, own
                    figures = [set(re.findall(r"\d[\d-]*", text)) for text in (own, original)]
                    assert figures[0] == figures[1], own


def totals(hand):
    return [total for total in range(1, 13) if ways_to_make(total, hand)]


def chance_with_two_dice(hand):
    return sum(6 - abs(total - 7) for total in totals(hand) if total > 1)


def test_what_diominoes_says():
    view = {
        note.name: match.view(LEARNER) for cue, match in moments("diominoes") for note in cue.notes
    }
    assert set(totals(view["dice"].hand)) >= {1, 2, 3, 4, 5, 6}
    for name in ("pair", "answer", "must", "paid"):
        assert len(view[name].ways) == 1, name
    assert view["answers"].scores == (0, 2, 0)
    again = view["again"].hand
    assert chance_with_two_dice(again) > 6 * sum(total <= 6 for total in totals(again))
    assert view["miss"].ways == view["pass"].ways == ()
    assert (view["miss"].at_risk, view["lost"].at_risk, view["lost"].scores) == (4, 0, (0, 2, 2))
    assert view["keep"].scores[LEARNER] == 2

    def totals_without(name, scrap):
        return len(totals(tuple(tile for tile in view[name].hand if str(tile) != scrap)))

    assert totals_without("scrap", "1-1") > totals_without("scrap", "5-3")
    assert [totals_without("keep", scrap) for scrap in ("6-0", "5-3")] == [6, 4]
    assert [total for total in totals(view["choose"].hand) if total <= 6] == [5]
    assert [totals_without("double", scrap) for scrap in ("6-6", "6-2")] == [4, 2]
    assert totals(view["gamble"].hand) == [5, 7, 9, 11]
    assert chance_with_two_dice(view["gamble"].hand) == 16
    assert [tile.high + tile.low for tile in view["last"].hand] == [8, 8]
    assert chance_with_two_dice(view["stop"].hand) == 5
    assert view["match"].scores[LEARNER] == view["out"].scores[LEARNER] + 2 + sum(
        view["out"].counts[1:]
    )
    assert bonepile.new_match("diominoes").options.tiles == 7


def ends_after(match, move):
    return set(match.play(move).view(LEARNER).ends)


def test_what_draw_says():
    assert at("draw", "fit").view(LEARNER).ends == (6, 4)
    assert ends_after(at("draw", "choose"), "play 5-3 left") == {5}
    assert at("draw", "choose").view(LEARNER).ends == (3, 5)
    assert at("draw", "stuck").summary()["legal"] == ["draw"]
    assert [event.move.verb for event in at("draw", "turn").hand.events[-3:]] == [
        "draw",
        "draw",
        "play",
    ]
    assert at("draw", "draw").view(LEARNER).ends == (2, 0)
    assert at("draw", "draw").summary()["legal"] == ["draw"]
    assert "draw" in at("draw", "drawn").summary()["legal"]
    reserve = at("draw", "reserve").view(LEARNER)
    assert reserve.boneyard - reserve.drawable == 2
    assert at("draw", "score").scores == (pips(at("draw", "score"), 1), 0)
    usual = bonepile.new_match("draw").options
    assert (usual.players, usual.tiles, usual.target) == (2, 7, 100)


def test_what_all_fives_says():
    def scoring(name):
        view = at("fives", name).view(LEARNER)
        return {
            str(move): view.points_for(move) for move in view.legal_moves if view.points_for(move)
        }

    def terms(name):
        return [term.pips for term in at("fives", name).view(LEARNER).layout.terms]

    assert at("fives", "count").scores == at("fives", "side").scores == (10, 0)
    assert (terms("side"), terms("spinner"), terms("double")) == ([10, 1], [4, 1], [8, 1])
    assert scoring("five") == {"play 5-4 left": 5}
    assert scoring("arm") == {"play 6-5 up": 15, "play 6-5 down": 15}
    assert at("fives", "other").scores[1] == sum(terms("other"))
    assert scoring("choose") == {"play 6-1 right": 15, "play 6-1 up": 5}
    assert terms("draw") == [3, 6, 6]
    assert at("fives", "draw").summary()["legal"] == ["draw"]
    assert scoring("out") == {}
    assert pips(at("fives", "score"), 1) == 13
    assert at("fives", "score").scores[LEARNER] == at("fives", "out").scores[LEARNER] + 15
    usual = bonepile.new_match("fives").options
    assert (usual.players, usual.tiles, usual.target) == (2, 7, 150)


def test_what_partners_says():
    assert at("partners", "knock").view(LEARNER).ends == (6, 6)
    assert at("partners", "squeeze").play("play 6-3 right").summary()["legal"] == ["pass"]
    assert at("partners", "squeezed").view(LEARNER).counts[1] == 7
    assert at("partners", "must").summary()["legal"] == ["play 4-2 right"]
    assist = at("partners", "assist")
    passes = [
        ends
        for (seat, move, _), ends in assist.view(0).events_with_ends()
        if move.verb == "pass" and seat == 2
    ]
    assert passes == [assist.view(LEARNER).ends] == [(1, 2)]
    assert {move: ends_after(assist, move) for move in assist.summary()["legal"]} == {
        "play 3-2 right": {1, 3},
        "play 1-1 left": {1, 2},
    }
    assert str(at("partners", "assisted").hand.events[-1].move) == "play 3-0 right"
    assert at("partners", "pass").view(LEARNER).ends == (0, 2)
    end = at("partners", "score")
    assert end.scores[LEARNER] == pips(end, 1) + pips(end, 3)
    assert (end.options.block, end.options.target) == ("side", 100)


def test_what_mexican_train_says():
    def needs(name):
        return {train.name: train.number for train in at("train", name).view(LEARNER).layout.arms}

    def legal(name):
        return at("train", name).summary()["legal"]

    def longest(number, hand):
        fitting = (tile for tile in hand if number in (tile.high, tile.low))
        return max((1 + longest(t.high + t.low - number, hand - {t}) for t in fitting), default=0)

    assert longest(12, set(at("train", "build").view(LEARNER).hand)) == 3
    assert (needs("mexican")["A"], legal("mexican")) == (3, ["play 12-1 mexican"])
    assert at("train", "marker").view(LEARNER).marked == (2,)
    assert (needs("marked")["C"], legal("marked")) == (2, ["play 7-2 C"])
    assert at("train", "unmarked").view(LEARNER).marked == ()
    assert (legal("draw"), legal("pass")) == (["draw"], ["pass"])
    assert [name for name, number in needs("pass").items() if number in (4, 0)] == ["C"]
    assert (needs("double")["A"], at("train", "double").view(LEARNER).marked) == (4, (LEARNER,))
    assert at("train", "cover").view(LEARNER).open_doubles == ("A",)
    end = at("train", "score")
    assert end.scores == tuple(pips(end, seat) for seat in range(3))
    assert bonepile.new_match("train").options.tiles > end.options.tiles
