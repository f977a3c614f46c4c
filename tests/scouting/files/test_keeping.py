import pytest

from lyra_shared.contracts.players import (
    AddRead,
    DeleteFile,
    DeleteRead,
    EditFile,
    ListRegulars,
    MergeFiles,
    Particulars,
    RestoreFile,
    UnmergeFile,
)
from lyra_shared.contracts.sessions import Details, SessionAmended
from tests.scouting.cardroom import cited
from tests.support.refusals import refused


def edit(room, player_id, **changes):
    request = EditFile(player_id=player_id, particulars=Particulars(**changes), fields=[*changes])
    return room.write(request).player


def test_an_edit_sets_only_what_it_names(blind):
    id = blind.enrol("neck tattoo", "red cap", name="Danny", category="reg", tags=["friday"])
    file = edit(blind, id, name=None, descriptors=["red cap", "goatee"], style="sticky")
    assert (file.name, file.descriptors, file.style) == (None, ("red cap", "goatee"), "sticky")
    assert (file.category, file.tags, file.label) == ("reg", ("friday",), "red cap, goatee")


async def test_the_desk_sees_an_edit_a_deletion_and_a_restoration_at_once(cardroom):
    async def known():
        return cited(await cardroom.consult("guy with the eye patch raised"))

    id = cardroom.enrol("neck tattoo")
    assert await known() == []
    edit(cardroom, id, descriptors=["eye patch"])
    assert await known() == [id]
    cardroom.write(DeleteFile(player_id=id))
    assert (await known(), cardroom.players()) == ([], [])
    with refused("not_found"):
        cardroom.player(id)
    cardroom.write(RestoreFile(player_id=id))
    assert await known() == [id]


@pytest.mark.parametrize(
    ("filters", "found"),
    [
        ({}, ["Rick", "Zoë", "Danny"]),
        ({"search": "TATTOO dan"}, ["Danny"]),
        ({"search": "ZOË"}, ["Zoë"]),
        ({"search": "100%"}, []),
        ({"venue": "the meadows"}, ["Zoë", "Danny"]),
        ({"category": "feeder"}, ["Rick"]),
        ({"tag": "Friday"}, ["Zoë"]),
        ({"limit": 1, "offset": 1}, ["Zoë"]),
    ],
)
def test_files_are_searched_and_filtered_the_last_seen_first(blind, filters, found):
    blind.enrol("neck tattoo", "friday hat", name="Danny")
    blind.enrol("purple hair", name="Zoë", tags=["friday"])
    blind.enrol("arm tattoo", name="Rick", venue="Rivers", category="feeder")
    assert [blind.player(id).name for id in blind.players(**filters)] == found


async def test_a_merge_joins_two_histories_and_an_unmerge_restores_both(cardroom):
    inked, danny = cardroom.enrol("neck tattoo"), cardroom.enrol("cowboy hat", name="Danny")
    cardroom.write(AddRead(player_id=inked, text="a calling station"))
    before = [cardroom.player(id) for id in (inked, danny)]
    merged = cardroom.write(MergeFiles(player_id=inked, into=danny)).player
    assert cardroom.player(inked) == merged
    assert (merged.id, merged.descriptors) == (danny, ("cowboy hat", "neck tattoo"))
    assert (merged.category, len(merged.reads)) == ("feeder", 1)
    assert cited(await cardroom.consult("neck tattoo guy raised")) == [danny]
    cardroom.write(UnmergeFile(player_id=inked))
    assert [cardroom.player(id) for id in (inked, danny)] == before
    assert cited(await cardroom.consult("neck tattoo guy raised")) == [inked]


@pytest.mark.parametrize(
    "changes",
    [
        {"descriptors": ("grey goatee", "green hoodie", "man", "sunglasses")},
        {"descriptors": ("green hoodie",), "name": None, "tags": (), "category": None},
        {"descriptors": ()},
    ],
)
async def test_what_is_struck_from_a_merged_file_comes_back_with_the_unmerge(blind, changes):
    await blind.say("guy with a goatee and a green hoodie never folds a flush draw")
    (one,) = blind.players()
    other = blind.enrol("grey goatee", "sunglasses", name="Lou", tags=["loud"], category="reg")

    def files():
        views = map(blind.player, (one, other))
        return [(set(v.descriptors), v.name, v.tags, v.category) for v in views]

    before = files()
    blind.write(MergeFiles(player_id=other, into=one))
    assert set(edit(blind, one, **changes).descriptors) == set(changes["descriptors"])
    blind.write(UnmergeFile(player_id=other))
    assert files() == before


def test_an_unmerge_takes_along_those_merged_into_him(blind):
    a, b, c = (blind.enrol(name=name) for name in ("Al", "Bo", "Cy"))
    blind.write(MergeFiles(player_id=a, into=b))
    blind.write(MergeFiles(player_id=b, into=c))
    with refused("same_player"):
        blind.write(MergeFiles(player_id=c, into=a))
    blind.write(UnmergeFile(player_id=b))
    assert [blind.player(id).id for id in (a, b, c)] == [b, b, c]
    with refused("not_merged"):
        blind.write(UnmergeFile(player_id=c))


def test_striking_a_read_takes_back_the_category_that_it_gave(blind):
    id = blind.enrol(name="Danny", category="reg")
    file = blind.write(AddRead(player_id=id, text="total maniac")).player
    assert (file.category, file.read) == ("risky", "total maniac")
    file = blind.write(DeleteRead(player_id=id, read_id=file.reads[0].id)).player
    assert (file.category, file.style, file.reads) == ("reg", None, ())


async def test_other_words_for_a_descriptor_do_not_lengthen_the_file(blind):
    id = blind.enrol("neck tattoo", "man", name="Danny")
    await blind.say("Danny has a tattoo on his neck and a goatee")
    assert blind.player(id).descriptors == ("neck tattoo", "man", "goatee")


async def test_correcting_a_sessions_venue_moves_those_first_met_in_it(blind):
    regular = blind.enrol(name="Danny")
    await blind.say("Danny raised and the guy with the eye patch called")
    blind.fold(SessionAmended(session_id=blind.session_id, details=Details(venue="Rivers")))
    assert (blind.players(venue="Meadows"), len(blind.players(venue="Rivers"))) == ([regular], 1)


async def test_regulars_are_those_most_often_seen_each_with_a_read(blind):
    for name in "Danny", "Rick", "Gary":
        blind.enrol(name=name)
    await blind.say("Rick never bluffs")
    for _ in range(2):
        blind.next_night()
        await blind.say("Danny always limps")
    regulars = blind.ask(ListRegulars(venue="meadows")).regulars
    assert [(one.label, one.sessions_seen, one.read) for one in regulars] == [
        ("Danny", 2, "always limps"),
        ("Rick", 1, "never bluffs"),
    ]
