import pytest
from hypothesis import given
from hypothesis import strategies as st

from lyra_poker.value import Value
from lyra_shared.log.store import Store, StoreInUse, Table


class Chip(Value):
    number: int
    colour: str = "red"


class Rack(Store):
    def __init__(self):
        super().__init__()
        self.chips = Table(self, "chips", Chip, lambda c: c.number, colour=lambda c: c.colour)
        self.cashed = Table(self, "cashed", Chip, lambda c: c.number)


numbers = st.integers(1, 5)


steps = st.one_of(
    st.builds(Chip, number=numbers, colour=st.sampled_from(["red", "green"])),
    numbers,
    st.sampled_from(["search", "commit"]),
)


@given(st.lists(steps))
def test_a_table_reads_the_same_whenever_it_is_searched_or_committed(steps):
    rack, model = Rack().open(), {}
    for step in steps:
        match step:
            case Chip(number=number):
                rack.chips.put(step)
                model.pop(number, None)
                model[number] = step
            case int():
                rack.chips.delete(step)
                model.pop(step, None)
            case "commit":
                rack.commit()
            case "search":
                reds = [chip for chip in model.values() if chip.colour == "red"]
                assert rack.chips.select("WHERE colour = 'red' ORDER BY rowid") == reds
                assert rack.chips.next_number() == max(model, default=0) + 1

    assert [rack.chips.get(number) for number in range(7)] == list(map(model.get, range(7)))
    stored = rack.chips.unparsed("ORDER BY rowid")
    assert list(map(Chip.model_validate_json, stored)) == list(model.values())


def test_a_value_that_was_searched_for_before_its_commit_is_stored_whole(tmp_path):
    rack = Rack().open(tmp_path / "rack.db")
    rack.chips.put(Chip(number=1))
    rack.chips.where(colour="red")
    rack.commit()
    rack.close()

    assert Rack().open(tmp_path / "rack.db").chips.get(1) == Chip(number=1)


def test_a_search_sees_what_has_just_changed_in_another_table():
    rack = Rack().open()
    rack.chips.put(Chip(number=1))
    rack.chips.put(Chip(number=2))
    rack.cashed.put(Chip(number=1))

    assert rack.chips.select("WHERE key NOT IN (SELECT key FROM cashed)") == [Chip(number=2)]


def test_a_cleared_store_remembers_nothing():
    rack = Rack().open()
    rack.chips.put(Chip(number=3))
    assert rack.chips.next_number() == 4
    rack.chips.put(Chip(number=2))
    rack.clear()

    assert (rack.chips.get(3), rack.chips.select(), rack.chips.next_number()) == (None, [], 1)


def test_two_copies_cannot_share_a_read_model(tmp_path):
    first = Rack().open(tmp_path / "rack.db")
    with pytest.raises(StoreInUse):
        Rack().open(tmp_path / "rack.db")
    first.close()
    assert Rack().open(tmp_path / "rack.db").chips.select() == []
