"""The client's pure modules, run in the browser against Python's expectations."""

import hashlib
import json
import random
import re
from contextlib import suppress

import pytest

import bonepile
from bonepile.records.proof import chance_from, proof_headers
from bonepile.rules.errors import OptionError
from bonepile.rules.games import GAMES, Game
from bonepile.rules.match import start_match
from bonepile.tables.seating.creation import settled_options
from tests.rules.test_family import SpokesHand, SpokesOptions
from tests.support import played_by


def test_the_order_of_a_puzzles_moves_gives_nothing_away(call):
    def offer(game, legal, table):
        position = {"roster": {"names": ["A"], "you": 0}, "near": 0, "to_move": 0, "events": []}
        position |= {"hand": ["6-1"], "legal": legal, "table": table, "options": {}}
        call("lib/words.js", "module.loadWords(...given)", "match", "table", game)
        program = """module.loadGame(given[0]).then(({ createBoard }) => {
          const board = createBoard({});
          board.show(given[1]);
          return JSON.stringify(board.offer(given[1]));
        })"""
        return json.loads(call("games/index.js", program, game, position))

    arms = [{"name": name, "number": 6, "tiles": []} for name in ("left", "right")]
    table = {"centre": [6, 6], "arms": arms, "boneyard": 14, "drawable": 12}
    assert offer("draw", ["draw", "play 6-1 left"], table)["prompt"].endswith("Match 6, or draw.")
    table = {"phase": "throw", "dice": [], "answers": [], "at_risk": 4, "scrapped": 0, "thrower": 0}
    actions = offer("diominoes", ["stop", "throw 2", "throw 1"], table)["actions"]
    assert [action["key"] for action in actions] == ["throw 1", "throw 2", "stop"]


@pytest.mark.parametrize("length", [0, 3, 55, 56, 64, 200])
def test_sha256(call, length):
    message = list(range(length))
    digest = call("fair/sha256.js", "[...module.sha256(Uint8Array.from(given))]", *message)
    assert bytes(digest) == hashlib.sha256(bytes(message)).digest()


@pytest.mark.parametrize("game", GAMES)
def test_the_browsers_check_finds_any_tampering(call, new_player, game):
    player = new_player().start(game, "human", "club", hands=2)
    seen = {"commitment": player.hurry(choose="state.legal.at(-1)")["commitment"]}
    record = player.page.evaluate(
        f"fetch('api/tables/{player.table_id}/record').then((got) => got.text())"
    )

    by_hand = "[1, 2].map((hand) => module.GAMES[given[0]].setAside(given[1], hand))"
    set_aside = call("games/index.js", by_hand, game, player.state()["options"])

    def fault(text, witnessed=seen):
        check = "module.checkRecord(given[0], given[1], (hand) => given[2][hand - 1]).fault"
        return call("fair/check.js", check, text, witnessed, set_aside)

    def with_next_digit_after(marker):
        return re.sub(
            rf"(?<={marker})(.)", lambda found: "2" if found[1] == "1" else "1", record, count=1
        )

    assert fault(record) is None
    assert fault(with_next_digit_after("B deal ")) == "chance"
    if " = " in record:  # a game may have no luck after the deal
        assert fault(with_next_digit_after(" = ")) == "chance"
    assert fault(with_next_digit_after("reveal: ")) == "secret"
    assert fault(record, {"commitment": "0" * 64}) == "commitment"
    assert fault(record, seen | {"entropy": ["abc"]}) == "entropy"
    assert fault(record, seen | {"bots": [True, False]}) == "bot-entropy"
    assert fault(re.sub("reveal.*\n", "", record)) == "no-proof"


def test_the_browsers_check_skips_a_tile_that_is_set_aside(call, monkeypatch):
    monkeypatch.setitem(GAMES, "spokes", Game(SpokesOptions, SpokesHand))
    secret = "7" * 64
    headers = proof_headers(secret, ["", ""], first_chosen=False)
    match = start_match("spokes", {}, chance_from(secret, ["", ""]), headers=headers)
    record = bonepile.dumps(played_by(match, [bonepile.bot("random", 1)] * 2))
    check = "module.checkRecord(given[0], {}, (hand) => given[1][hand - 1]).fault"
    assert call("fair/check.js", check, record, [["6-6"], ["5-5"]]) is None
    assert call("fair/check.js", check, record, [[], []]) == "chance"


@pytest.mark.parametrize("game", GAMES)
def test_defaults_without_the_server_are_those_of_the_rules(call, game):
    chance, declared = random.Random(game), GAMES[game].options.declared().values()
    choices, expected = [], []
    while len(choices) < 300:
        some = [option for option in declared if chance.random() < 0.3]
        chosen = {option.name: chance.choice([*option.spellings.values()]) for option in some}
        with suppress(OptionError):
            expected.append(settled_options(game, chosen))
            choices.append(chosen)
    program = """Promise.all(JSON.parse(given[1]).map((chosen) =>
      module.withDefaultOptions(given[0], chosen))).then(JSON.stringify)"""
    call("games/option-defaults.js", "module.declaredOptions(given[0]).then(() => 0)", game)
    found = call("games/option-defaults.js", program, game, json.dumps(choices))
    assert json.loads(found) == expected
