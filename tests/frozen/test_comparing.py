import pytest

from tests.frozen.comparing import additions, differences, keys_of

PROMISED = {"codes": ["a", "b"], "seats": [{"over": True}], "text": "six"}
FOUND = {"codes": {"a", "b"}, "seats": [{"over": True}], "text": "six"}


def test_additions_break_no_promise():
    grown = FOUND | {"codes": {"a", "b", "c"}, "seats": [{"over": True, "new": 1}], "more": 0}
    assert list(differences(PROMISED, grown)) == []
    assert additions([PROMISED], grown) == {"codes": ["c"], "more": 0}


@pytest.mark.parametrize(
    "change",
    [{"codes": {"a"}}, {"seats": []}, {"seats": [{}]}, {"seats": [{"over": 1}]}, {"text": "6"}],
)
def test_a_loss_or_a_change_breaks_one(change):
    assert len(list(differences(PROMISED, FOUND | change))) == 1


def test_keys_are_named_by_their_path():
    assert keys_of({"a": [{"b": 1}]}, {"c": None}) == {"a", "a[].b", "c"}
