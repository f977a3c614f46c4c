from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lyra_poker.text import read
from lyra_scouting.hearing.mentions import MOST_MENTIONS, describe, find_mentions
from lyra_scouting.identity.names import Names
from lyra_shared.limits import LONGEST_NAME

ON_FILE = (
    "Jack,Chase,Will,Bill,Max,Tank,River,AJ,June,Guy,Hope,Rob,Drew,Penny,Wendy,Stella,Mike Tran,"
    "Dallas,Tiger,King,Deuce,Jordan,Brady"
)


@pytest.fixture(scope="module")
def names():
    index = Names()
    for name in [*ON_FILE.split(","), "The Professor", "Big Slick", "Big Country", "Mr. Clean"]:
        index.put(name, "Meadows", name)
    return index


@pytest.mark.parametrize(
    ("message", "text", "descriptors"),
    [
        ("Guy with the neck tattoo calls", "Guy with the neck tattoo", {"neck tattoo", "man"}),
        ("lost to the purple hair lady again", "the purple hair lady", {"purple hair", "woman"}),
        ("fedora just shipped it", "fedora", {"fedora"}),
        ("any reads on neck tattoo?", "neck tattoo", {"neck tattoo"}),
        ("the attorney slowrolled me", "the attorney", {"attorney"}),
        ("the juggler just 3bet me", "the juggler", {"juggler"}),
        ("guy w/ the kazoo folded", "guy w/ the kazoo", {"kazoo", "man"}),
        ("guy with a limp raised", "guy with a limp", {"with a limp", "man"}),
        ("UTG (bald, goatee) opens to 15", "UTG (bald, goatee)", {"bald", "goatee"}),
        ("the bald guy, no beard, raised", "the bald guy, no beard", {"bald", "no beard", "man"}),
        ("kid in seat 4 with a mullet bets", "kid in seat 4 with a mullet", {"mullet", "young"}),
        ("lady dressed for tennis called", "lady dressed for tennis", {"tennis", "woman"}),
        ("the female soldier bet", "the female soldier", {"soldier", "woman"}),
        ("guy from before with the cane bet", "guy from before with the cane", {"cane", "man"}),
        ("the guy who stalls raised", "the guy", {"man"}),
        ("guy with a cane who is six foot", "guy with a cane", {"cane", "man"}),
        ("goatee 3b me", "goatee", {"goatee"}),
        ("a guy in his 70s limped", "a guy in his 70s", {"old", "man"}),
        ("the hoodie whale is tilting", "the hoodie whale", {"hoodie"}),
        ("fedora guy has a monster", "fedora guy", {"fedora", "man"}),
        ("goatee guy has the short stack", "goatee guy", {"goatee", "man"}),
        ("guy with the mullet overfolds rivers", "guy with the mullet", {"mullet", "man"}),
        ("guy with the mullet shovs", "guy with the mullet", {"mullet", "man"}),
        ("guy with the mullet laughed", "guy with the mullet", {"mullet", "man"}),
        ("merge neck-tattoo guy", "neck-tattoo guy", {"neck tattoo", "man"}),
        ("the guy with the big stack raised", "the guy", {"man"}),
        ("the guy with the flush draw got there", "the guy", {"man"}),
        ("panama hat is back", "panama hat", {"panama hat"}),
        ("straw hat is back from dinner", "straw hat", {"straw hat"}),
        ("rugby shirt has like 1500 now", "rugby shirt", {"rugby shirt"}),
        ("is eye patch bluffing?", "eye patch", {"eye patch"}),
        ("neckbrace just raised", "neckbrace", {"neckbrace"}),
        ("kid playing with a kazoo raised", "kid playing with a kazoo", {"young", "kazoo"}),
        ("the annoying guy keeps raising", "the annoying guy", {"man"}),
        ("kid glued to his ipad just raised", "kid glued to his ipad", {"ipad", "young"}),
        (
            "lady propped up on crutches folded",
            "lady propped up on crutches",
            {"crutches", "woman"},
        ),
        (
            "guy with a cigar tucked behind his ear bet",
            "guy with a cigar tucked behind his ear",
            {"cigar tucked behind his ear", "man"},
        ),
        ("girl whose hair is green bet", "girl whose hair is green", {"hair is green", "woman"}),
        ("the teen with acne slid out a stack", "the teen with acne", {"acne", "teen"}),
        ("fedora pushed out a big bet", "fedora", {"fedora"}),
        ("guy who works at Google raised", "guy", {"man"}),
        ("the nurse for Aetna just raised", "the nurse", {"nurse"}),
        ("finally have position on the beret", "the beret", {"beret"}),
        ("Outkicked neck brace", "neck brace", {"neck brace"}),
        ("trapped eye patch for her whole stack", "eye patch", {"eye patch"}),
        ("won a big pot off the bolo tie", "the bolo tie", {"bolo tie"}),
        ("flatted the straw hat's open", "the straw hat", {"straw hat"}),
        ("the beret is a calling station", "the beret", {"beret"}),
        ("cowboyhat is deep and playing everything", "cowboyhat", {"cowboyhat"}),
    ],
)
def test_a_description_is_cut_from_the_action_around_it(names, message, text, descriptors):
    [mention] = find_mentions(message, names)
    assert (mention.text, set(mention.descriptors), mention.name) == (text, descriptors, None)


@pytest.mark.parametrize(
    ("message", "name", "descriptors"),
    [
        ("flop comes ten high and jack bets pot", "jack", ()),
        ("I think will is steaming", "will", ()),
        ("Tank just shoved on me", "Tank", ()),
        ("pretty sure rob has it when he bets big", "rob", ()),
        ("Chase 3bet me from the small blind", "Chase", ()),
        ("how does mike play draws", "mike", ()),
        ("seat 5 says he's Joe Lombardi", "Joe Lombardi", ()),
        ("lost a flip to drew", "drew", ()),
        ("big country is at my table", "big country", ()),
        ("Mr. Clean just limped", "Mr. Clean", ()),
        ("Mike's raising every hand", "Mike", ()),
        ("my buddy Mike raised", "Mike", None),
        ("mike the plumber is gambling tonight", "mike", ("plumber",)),
        ("Mike, the bearded guy, raised", "Mike", ("bearded", "man")),
        ("the bald guy, Danny, raised", "Danny", ("bald", "man")),
        ("guy named Rick is on my left", "Rick", ("man",)),
        ("Dallas just punted his stack", "Dallas", ()),
        ("Rob just attacked my straddle again", "Rob", ()),
        ("King rivered a flush", "King", ()),
        ("King peeled the flop", "King", ()),
        ("king just doubled up", "king", ()),
        ("Deuce just walked in", "Deuce", ()),
        ("Brady is better than me", "Brady", ()),
        ("Brady is so spazzy", "Brady", ()),
        ("Brady is from Ohio", "Brady", ()),
        ("Brady was better than lebron at folding the river", "Brady", ()),
        ("mike's here", "mike", ()),
        ("Priya just check raised me", "Priya", ()),
        ("I made it 20, Big Steve called", "Big Steve", ()),
        ("Mike Delgado just sat down", "Mike Delgado", ()),
        ("Min-jun 3bet me", "Min-jun", ()),
        ("lost a pot to Seo-yeon", "Seo-yeon", ()),
        ("Sung-min Park just sat down", "Sung-min Park", ()),
        ("guy named Wei-ting raised", "Wei-ting", ("man",)),
        ("Ana Lopez-Garcia shoved", "Ana Lopez-Garcia", ()),
        ("guess who just walked in, Wendy", "Wendy", ()),
        ("and in walks Stella", "Stella", ()),
        ("took a big one from Wendy, she had kings", "Wendy", ()),
    ],
)
def test_a_name_is_found_where_a_player_stands(names, message, name, descriptors):
    [mention] = find_mentions(message, names)
    assert mention.name == name
    assert descriptors is None or mention.descriptors == descriptors


@pytest.mark.parametrize(
    "message",
    [
        "will he fold to a shove",
        "jack high flop",
        "turn jack, checks through",
        "flop 9, 4, jack checked to me",
        "tank called with second pair",
        "River completes the flush",
        "AJ raised to 20, two callers",
        "had Big Slick and missed",
        "the dinner bill was 48 bucks",
        "max buy in here is 500",
        "haven't had a winning month since June",
        "Hope is not a strategy",
        "down to my last penny",
        "grabbing Wendy's on the way home",
        "on my third Stella",
        "Guy raises to 20",
        "Villian bets 50",
        "Shorty jams for 40",
        "Hmm raised too big",
        "AcQc raised to 15",
        "Mike Tomlin is on the tv",
        "Dallas just punted",
        "Dallas leads by 10",
        "Tiger is leading the masters",
        "Jordan was better than lebron",
        "is Jordan better than kobe?",
        "Brady was better than Mahomes",
        "Brady threw three touchdowns",
        "Brady is on espn",
        "king peeled off",
        "King peels off on the turn",
        "and then king binked",
        "jack cracked my tens",
        "king just showed up on the river",
        "deuce wins",
        "table is calling me Mike",
        "Sarah called, have to go home",
        "lady who drives for Amazon called",
        "guy who works for Chase just raised",
        "the guy who owns Wawa just sat down",
        "a rep from Pfizer just sat down",
        "guy who works for Goldman Sachs raised",
        "Semi-bluff got there",
        "Wi-fi is stuck",
        "Ji-ho texted me",
        "guess who just texted, Wendy",
        "here comes Stella with my drink",
        "Sarah put in for a raise at work",
    ],
)
def test_an_everyday_word_is_no_name(names, message):
    assert [mention.name for mention in find_mentions(message, names) if mention.name] == []


@pytest.mark.parametrize(
    "message",
    [
        "the dealer with the purple hair is fast",
        "the floor guy with the mullet ruled it a string bet",
        "dealer Mike just pushed in",
        "Mike the floor manager comped my dinner",
        "guy with the neck tattoo is dealing now",
        "our dealer is the guy with the mullet",
        "mullet guy turned out to be the poker room manager",
        "my neck tattoo itches",
        "I'm the guy in the black hoodie tonight",
        "my lawyer called",
        "the mechanic called, car is ready",
        "Mike's wife is here",
        "the brother of the mullet guy raised",
        "saw a guy with a mohawk at the gas station",
        "if a guy in a black hoodie raises, what is his range",
        "Steelers just lost",
        "lady with a cane is blocking the hallway",
        "the nurse called with my test results",
        "guy with the mullet is fixing the shuffler",
        "panama hat has a hole in it",
        "Hawaiian shirt has 2 holes",
        "pizza is here",
        "the plumber says it's 400 to fix",
        "every guy with a neck tattoo is a maniac",
        "never bluff a guy in a wheelchair",
        "is a guy with an eye patch more likely to bluff?",
        "guy in a cowboy hat at the next table hit the bad beat",
        "leather jacket is back in stock",
        "the whale limps, seat 4 raises, big blind calls and he shoves",
        "the senior dealer raised his voice",
        "the senior discount is 10 percent",
        "trapped the beret in the car door",
        "changed position on the cushion",
        "got a tattoo with aces",
        "took 20 off the hoodie with comps",
        "the neck brace is tight",
        "the chef put out chips and salsa",
        "man, that hurt",
        "",
    ],
)
def test_only_opponents_are_mentioned(names, message):
    assert find_mentions(message, names) == []


@pytest.mark.parametrize(
    ("message", "stranger"),
    [
        ("new Mike just sat down", True),
        ("some new guy with a mullet raised", True),
        ("the new guy with the mullet raised", False),
        ("a guy with a mullet raised", False),
    ],
)
def test_somebody_called_new_is_a_stranger(names, message, stranger):
    assert [mention.stranger for mention in find_mentions(message, names)] == [stranger]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("neckbrace", "neck brace"),
        ("buckethat", "bucket hat"),
        ("cervical collar", "neck brace"),
        ("sweatband", "sweat band"),
        ("WVU jersey", "Mountaineers jersey"),
        ("plaited beard", "braided beard"),
    ],
)
def test_another_spelling_or_synonym_changes_nothing(names, one, other):
    assert describe(f"{one} guy", names).phrasing == describe(f"{other} guy", names).phrasing


@pytest.mark.parametrize(
    "message",
    [
        "guy tripped over a cane and folded",
        "the guy parked by the wheelchair",
    ],
)
def test_what_he_did_with_a_thing_is_not_how_he_looks(names, message):
    assert not any(mention.identifying for mention in find_mentions(message, names))


def test_two_people_are_two_mentions(names):
    found = find_mentions("guy with the goatee and the lady with pink hair both call", names)
    assert [m.descriptors for m in found] == [("goatee", "man"), ("pink hair", "woman")]


def test_a_phrasing_is_the_same_in_other_words(names):
    one, other, third = (
        find_mentions(text, names)[0].phrasing
        for text in ("neck tattoo guy", "the dude with ink on his throat", "arm tattoo guy")
    )
    assert one == other != third


@pytest.mark.parametrize(
    ("phrase", "name", "descriptors"),
    [
        ("priya", "priya", ()),
        ("jack", "jack", ()),
        ("jack with the cowboy hat", "jack", ("cowboy hat",)),
        ("his name is Danny Russo", "Danny Russo", ()),
        ("has a neck tattoo", None, ("neck tattoo",)),
        ("Wears a Penn hoodie", None, ("Penn hoodie",)),
        ("a 6'5 bald guy, calls everything", None, ("very tall", "bald", "man")),
        ("he is clean shaven", None, ("no facial hair",)),
    ],
)
def test_describes_a_phrase_known_to_be_about_an_opponent(names, phrase, name, descriptors):
    mention = describe(phrase, names)
    assert (mention.name, mention.descriptors) == (name, descriptors)


@pytest.mark.parametrize("phrase", ["", "???", "Him", "seat 4", "a whale", "overfolds the turn"])
def test_a_phrase_with_no_name_or_looks_describes_nobody(names, phrase):
    assert describe(phrase, names) is None


def test_a_flood_of_mentions_is_cut_short(names):
    assert len(find_mentions("bald guy raised, " * 400, names)) == MOST_MENTIONS


WORDS = "the a guy with no and , ( ) . Mike's Jack will red tattoo on his neck 6'5 50s w/ who is"
WORDS += " named raised just one of seat 4 dealer my UTG kid six foot ² İ ß's Dr. ’ 🙂 \n"


@given(st.one_of(st.text(), st.lists(st.sampled_from(WORDS.split(" "))).map(" ".join)))
def test_mentions_are_verbatim_in_order_and_fit_a_file(names, text):
    found = find_mentions(text, names)
    assert all(m.text and m.text in " ".join(read(text).text.split()) for m in found)
    assert all(a.end <= b.start for a, b in pairwise(found))
    for mention in filter(None, [*found, describe(text, names)]):
        assert all(0 < len(descriptor) <= LONGEST_NAME for descriptor in mention.descriptors)
