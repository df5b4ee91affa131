"""The score pad's sums, winner and lead, against the rules' own."""

import json
import random
import re

import pytest

from bonepile.rules.games import GAMES
from tests.browser.pad_facts import drawn_options, played_match

# Answers whatever the pad asks, as tiles or as typed sums, until it asks no more.
KEEP = """(async () => {
  const { loadPadRules } = await import("/static/games/index.js");
  const { withDefaultOptions } = await import("/static/games/option-defaults.js");
  const kept = [];
  for (const [index, match] of JSON.parse(given[0]).entries()) {
    const rules = await loadPadRules(match.game);
    const options = await withDefaultOptions(match.game, match.chosen);
    const names = [..."ABCDEFGH"].slice(0, options.players);
    const sheet = { game: match.game, options, names, hands: [] };
    const now = () => module.tally(rules, { ...sheet, hands: [...sheet.hands, blank()] });
    const blank = () => ({ plays: [], answers: {} });
    const unoffered = [];
    for (const { plays, held, choices } of match.hands) {
      const { next, fault } = now();
      if (!next || fault) break;
      const entry = { plays, answers: { last: choices.last } };
      if (index % 2) entry.answers.won = choices.won;
      for (let open; ([open] = module.scoreHand(rules, next, entry).open, open); ) {
        if (open.key in entry.answers) throw new Error(`${open.key} cannot be answered`);
        const tiles = open.seats?.flatMap((seat) => held[seat]);
        const isTyped = (index + (open.seats?.[0] ?? 0)) % 3;
        const typed = () => tiles.join("+").replaceAll("-", "+") || "0";
        entry.answers[open.key] = tiles ? (isTyped ? typed() : tiles) : choices[open.key];
      }
      for (const [at, play] of rules.panel ? [] : plays.entries()) {
        const side = next.sides.find((seats) => seats.includes(play.seat));
        const gist = ({ points, kind, isTwice }) => `${points} ${kind} ${!!isTwice}`;
        const offers = rules.offers(next, plays.slice(0, at), side);
        if (!offers.some((offer) => gist(offer.play) === gist(play))) unoffered.push(play);
      }
      sheet.hands.push(entry);
    }
    const { rows, winners, fault } = now();
    const hands = rows.map(({ hand: { lead }, played, settled, scores }) => ({
      lead: { seat: lead.seat, mayYield: lead.how === "either" },
      points: settled.points,
      scores,
      said: [...played.told.slice(0, 40).map((tell) => tell()), ...settled.explain()].join(" "),
    }));
    kept.push({ options, hands, winners, fault, unoffered });
  }
  return JSON.stringify(kept);
})()"""

MATCHES = {"draw": 80, "fives": 100, "partners": 160, "train": 25, "diominoes": 30}
# Each is a pattern in what the pad says, so its rule was both met and compared.
RARE = {
    "draw": ["A tie for the fewest", r"\u2212 \d+ \(", r"and . score \d+ \(. and .\) \+"],
    "fives": [
        "A tie for the fewest",
        "which rounds to",
        "does not count, as a first score",
        "but scores? nothing",
        "That ends the match",
    ],
    "partners": [
        *[rf"\({bonus}\)" for bonus in ("capicú", "chuchazo", "premium", "key")],
        *["Pase corrido: ", "Salida: ", "a bonus cannot win", "back to love all", "a tie, so"],
        *["The lighter side", "The lightest hand", "The blocker wins unless"],
        *["won the block", "It was a tie"],
    ],
    "train": ["for the double blank", "adds 0"],
    "diominoes": ["went out", "down to one tile", "target was reached", "last 200", r"lost \d"],
}


def rare_matches(game):
    """For endings that drawn options seldom bring: the key, and a hand that stalls."""

    def timid(moves, _):
        return next((move for move in moves if str(move) in ("pass", "throw 1")), moves[0])

    if game == "diominoes":
        return [played_match(game, {"players": 2, "set": 12, "tiles": 2, "hands": 3}, 1, timid)]
    if game == "partners":
        # Twice, since the blocks of every other match are entered by their winner alone.
        return [played_match(game, {"scoring": "hands", "key": True, "hands": 100}, 1)] * 2
    return []


@pytest.fixture(scope="module")
def pad(call):
    areas = ["pad", "match", "ends", "common", *GAMES]
    call("lib/words.js", "module.loadWords(...given)", *areas)
    return lambda program, *given: call("screens/pad/tally.js", program, *given)


@pytest.mark.parametrize("game", MATCHES)
def test_the_pad_agrees_with_the_rules(pad, game):
    rng = random.Random(game)
    matches = [played_match(game, drawn_options(game, rng), n) for n in range(MATCHES[game])]
    matches += rare_matches(game)
    kept = json.loads(pad(KEEP, json.dumps(matches)))

    def sums(match):
        return [[hand[part] for part in ("lead", "points", "scores")] for hand in match["hands"]]

    for match, own in zip(matches, kept, strict=True):
        assert (own["options"], own["fault"], own["unoffered"]) == (match["options"], "", [])
        assert (sums(own), own["winners"]) == (sums(match), match["winners"]), match["options"]
    said = " ".join(hand["said"] for own in kept for hand in own["hands"])
    assert [rare for rare in RARE[game] if not re.search(rare, said)] == []
    assert not re.search(r"undefined|NaN|pad-\w|\(\)", said)


TALLY = """Promise.all([
  import("/static/games/index.js"), import("/static/games/option-defaults.js"),
]).then(async ([{ loadPadRules }, { withDefaultOptions }]) => {
  const [game, chosen, entries, rulesOf] = given;
  const options = await withDefaultOptions(game, chosen);
  const names = [..."ABCDEFGH"].slice(0, options.players);
  const hands = [...entries, {}].map(({ plays = [], ...answers }) => ({ plays, answers }));
  const rules = await loadPadRules(rulesOf ?? game);
  const { scores, winners, next, fault } = module.tally(rules, { game, options, names, hands });
  return { scores, winners, fault, lead: next?.lead };
})"""
EIGHT_TILES = [f"6-{low}" for low in range(7)] + ["5-5"]


@pytest.mark.parametrize(
    ("game", "options", "entry", "cause"),
    [
        ("draw", {}, {"out": 0, "pips 1": "169"}, "All the tiles together have 168 pips"),
        ("draw", {}, {"out": "blocked", "pips 0": "90", "pips 1": "90"}, "A and B: 180 is too"),
        ("draw", {}, {"out": "blocked", "pips 0": "0", "pips 1": "0"}, "makes at least 1"),
        ("draw", {}, {"out": "blocked", "pips 0": ["6-4"], "pips 1": ["6-4"]}, "in two hands"),
        ("draw", {}, {"out": 0, "pips 1": "-5"}, "type a whole number"),
        ("draw", {}, {"out": 0, "pips 1": "1.5"}, "type a whole number"),
        ("draw", {}, {"out": 0, "pips 1": ["9-1"]}, "9-1 was not among the tiles"),
        ("draw", {"drawing": "none"}, {"out": 0, "pips 1": "70"}, "heaviest 7 tiles have 69"),
        ("draw", {"drawing": "none"}, {"out": 0, "pips 1": EIGHT_TILES}, "at most 7 tiles"),
        ("partners", {}, {"out": 0, "pips 1 3": ["6-4"]}, "tap at least 2"),
        (
            "partners",
            {"chuchazo": 50},
            {"out": 0, "last": "chuchazo", "pips 1 3": ["6-4", "0-0"]},
            "nobody can be left with it",
        ),
        ("train", {"players": 2}, {"pips 0": [], "pips 1": ["12-12"]}, "12-12 was not among"),
        ("diominoes", {"players": 2}, {"points 0": "36", "points 1": "0"}, "at most 35 points"),
        ("fives", {}, {"out": 0}, "need to know more"),
    ],
)
def test_an_impossible_hand_is_refused_with_the_cause(pad, game, options, entry, cause):
    kept = pad(TALLY, game, options, [entry])
    assert cause in kept["fault"]
    assert set(kept["scores"]) == {0}


def test_fives_rounds_to_the_nearest_five(pad):
    hands = [[{"out": 0, "pips 1": str(pips)}] for pips in (2, 3, 12, 13)]
    assert [pad(TALLY, "fives", {}, each)["scores"][0] for each in hands] == [0, 5, 10, 15]


def test_six_love_wipes_five_to_nothing_and_the_highest_double_opens(pad):
    kept = pad(TALLY, "partners", {"style": "jamaican"}, [{"out": 0}] * 5 + [{"out": 1}])
    assert (kept["scores"], kept["lead"]["how"]) == ([0] * 4, "double")


def test_a_corrected_throw_leaves_the_later_throws_with_their_throwers(pad):
    """The first was entered as a failure, so the dice went on with no stop."""
    plays = [{"seat": 0, "made": [0]}, {"seat": 1, "made": [1]}, {"seat": 1, "made": [1]}]
    kept = pad(TALLY, "diominoes", {"players": 2, "tiles": 3, "first": 1}, [{"plays": plays}])
    assert kept["scores"] == [4, 0]


def test_a_game_with_no_pad_of_its_own_has_its_points_typed(pad):
    hands = [{"points 0": "3", "points 1": "4+5"}]
    kept = pad(TALLY, "train", {"players": 2, "hands": 1}, hands, "unlisted")
    assert (kept["scores"], kept["winners"]) == ([3, 9], [0])


def test_the_dice_give_each_face_from_as_many_bytes(call):
    program = """{
      const own = crypto.getRandomValues;
      let drawn = 0;
      crypto.getRandomValues = (bytes) => bytes.fill(255 - (drawn++ % 256));
      const faces = Array.from({ length: 252 }, module.throwDie);
      crypto.getRandomValues = own;
      return [drawn, faces];
    }"""
    drawn, faces = call("games/diominoes/pad-panel.js", program)
    assert (drawn, sorted(faces)) == (256, sorted([1, 2, 3, 4, 5, 6] * 42))
