import pytest

from lyra_scouting.identity.travellers import Travellers


@pytest.fixture
def travellers():
    index = Travellers()
    index.put("arm", ["tattoo on his forearm", "Steelers cap"])
    index.put("neck", ["ink on his throat", "old man"])
    index.put("scar", ["scar on his neck", "fedora"])
    return index


@pytest.mark.parametrize(
    ("looks", "found"),
    [
        (["neck tattoo"], ["neck"]),
        (["tattoo", "cap"], ["arm", "neck"]),
        (["hat"], ["arm", "scar"]),
        (["Steelers"], ["arm"]),
        (["old man", "no tattoo", "mohawk"], []),
    ],
)
def test_those_closest_on_the_most_traits_come_first(travellers, looks, found):
    assert travellers.like(looks, (), 8) == found


def test_a_local_or_a_dropped_file_does_not_hide_the_next_best(travellers):
    assert travellers.like(["neck tattoo"], ["neck"], 8) == ["arm"]
    travellers.drop("neck")
    assert travellers.like(["neck tattoo"], (), 8) == ["arm"]
