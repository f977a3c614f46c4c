from lyra_dream.duplicates import likeliest
from lyra_scouting.looks import Descriptor, same_person
from lyra_scouting.queue.pairs import Compared
from lyra_shared.contracts.queue import SimilarPair
from tests.support.story import EIGHT_PM

SPIDER, WEB = "spider web tattoo on his neck", "neck tattoo of a spiderweb"


def player(id, *descriptors, name=None):
    looks = [Descriptor(text=text, seen_at=EIGHT_PM) for text in descriptors]
    return Compared(id=id, name=name, looks=looks)


def proposed(embedder, *pairs):
    shortlist = [
        SimilarPair(
            player_ids=(a.id, b.id),
            names=(a.name, b.name),
            looks=same_person(a.looks, b.looks, embedder),
        )
        for a, b in pairs
    ]
    return ["".join(proposal.player_ids) for proposal in likeliest(shortlist)]


def test_one_tattoo_in_other_words_is_worth_asking_about(embedder):
    assert proposed(embedder, (player("a", SPIDER), player("b", WEB, "gold watch"))) == ["ab"]


def test_age_and_glasses_make_nobody_a_duplicate(embedder):
    looks = "older white guy", "glasses"
    assert proposed(embedder, (player("a", *looks), player("b", *looks))) == []


def test_a_contradiction_outweighs_a_shared_name(embedder):
    bearded, shaven = player("a", "big beard", name="Mike"), player("b", "no beard", name="Mike")
    assert proposed(embedder, (bearded, shaven)) == []


def test_two_names_outweigh_a_shared_tattoo(embedder):
    mike, steve = player("a", SPIDER, name="Mike"), player("b", WEB, name="Steve")
    assert proposed(embedder, (mike, steve)) == []


def test_a_shared_first_name_is_asked_about_last(embedder):
    namesakes = player("a", name="Dan"), player("b", name="Danny")
    tattooed = player("c", SPIDER), player("d", WEB)
    assert proposed(embedder, namesakes, tattooed) == ["cd", "ab"]


def test_only_the_best_ten_are_proposed(embedder):
    mikes = [(player(f"m{n}", name="Mike"), player(f"n{n}", name="Mike")) for n in range(12)]
    best, *rest = proposed(embedder, *mikes, (player("a", SPIDER), player("b", WEB)))
    assert (best, len(rest)) == ("ab", 9)
