"""Questions about one known history, asked of a whole Lyra."""

import re

import pytest

ROOM = "Quarry Club"
NIGHT = [
    "Ezekiel opens 15 in the CO, I call on the button with AhQh. Flop Qs 8d 3c he bets 20 I call. "
    "Turn 5s he bets 60 I call. River 2d he bets 150 I call, he shows KdKc",
    "I open 12 on the button with KsJs, Philomena calls in the BB. Flop Kd 7c 2h she checks I bet "
    "15 she calls. Turn 4d she checks I bet 40 she calls. River 9c check check, she shows 8h7h",
    "Ezekiel shoves 100 in the CO, I call on the button with AsAd, he has KsKh. "
    "Board Kd 7c 2h 4d 9c",
]


@pytest.fixture(scope="module")
def ask(shared_lyra):
    lyra = shared_lyra
    for day, net in ("2009-03-06", 500), ("2009-04-04", -120):
        lyra.ok("POST", "/sessions", day=day, venue=ROOM, stakes="2/5", net=net, hours=5)
    id = lyra.sit(venue=ROOM, at="2009-04-09T19:00Z")["id"]
    numbers = [
        lyra.chat(text, at=f"2009-04-09T19:1{minute}Z", session_id=id)["hand"]["id"]
        for minute, text in enumerate(NIGHT)
    ]
    lyra.ok("PATCH", f"/session/{id}", cash_out=22, at="2009-04-09T23:00Z")
    for entry in {"kind": "bonus", "amount": 50}, {"kind": "expense", "amount": 12}:
        lyra.ok("POST", "/bankroll", **entry, session_id=id, at="2009-04-09T22:00Z")
    lyra.ok("POST", "/dream")

    def ask(text):
        reply = lyra.ok("POST", "/chat/preview", text=text, at="2009-04-10T15:00Z")["reply"]
        for letter, number in zip("ABC", numbers, strict=True):
            reply = re.sub(rf"#{number}\b", f"#{letter}", reply)
        return reply

    return ask


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("how did i do last night", "Last night: down $278 in 4 hours, Apr 9 at Quarry Club."),
        (
            "hourly at quarry club",
            "At Quarry Club: +$7 an hour, up $102 over 3 sessions (1 winning) and 14 hours. "
            "That’s too few sessions for a rate to mean much.",
        ),
        ("best month at quarry club", "At Quarry Club, best first: March 2009, up $500"),
        (
            "fridays or saturdays at quarry club, which is better for me",
            "Fridays, up $500 over 1 session and 5 hours, +$100 an hour; Saturdays, down $120",
        ),
        (
            "how much have i lost to ezekiel",
            "Against Ezekiel: down $345 over 2 hands (0 winning): #C (AA, down $100, Apr 9); #A",
        ),
        ("who have i lost more to, ezekiel or philomena", "Ezekiel, down $345 over 2 hands"),
        ("show my hands with philomena", "Against Philomena: 1 hand: #B (KJs, up $67, Apr 9)."),
        (
            "who have i lost the most to at quarry club",
            "worst first: Ezekiel, down $345 over 2 hands; Philomena, up $67",
        ),
        (
            "biggest losing hand at quarry club",
            "Your biggest losing hand at Quarry Club: #A (AQs, down $245",
        ),
        (
            "how much have i lost calling the river at quarry club",
            "where you called on the river: down $245 over 1 hand: #A",
        ),
        ("am i running bad at quarry club", "below expectation over 1 all-in (#C)"),
        ("what was my worst mistake last night", "given up, Apr 9)"),
        ("how did i do at quarry club on my birthday", "I took no account of “on my birthday”."),
        ("how much have i lost to Barnabas", "I have no file on “Barnabas”"),
        (
            "how much have i won at quarry club when drunk",
            "I took no account of “when drunk”. At Quarry Club: up $102",
        ),
        ("net at quarry club in sessions over 5 hours", "5 hours or more: up $380 over 2 sessions"),
        ("net at quarry club in sessions under 5 hours", "under 5 hours: down $278"),
        ("what have i won with suited hands at quarry club", "down $177 over 2 hands"),
        (
            "profit at quarry club including bonuses and after expenses",
            "With $50 of bonuses and after $12 of expenses, that is +$140, about +$10 an hour.",
        ),
        ("pots over 400 at quarry club", "in pots of over $400: 1 hand: #A"),
        ("how many nights did i lose over 200 at quarry club", "over $200: 1 session, down $278"),
        ("best week at quarry club", "best first: the week of Mar 2, 2009, up $500"),
        ("net at quarry club on fridays and saturdays combined", "Together, up $380 over 2"),
        ("best session at quarry club in march vs april", "April 2009: down $120 in 5 hours"),
        ("my back hurts, whats my net at quarry club", "I took no account of “my back hurts”."),
        ("ezekiel showed a bluff, how much have i lost to him", "Against Ezekiel: down $345"),
    ],
)
def test_an_answer_says_what_it_counted(ask, question, said):
    assert said in ask(question)


def test_the_list_of_hands_takes_the_same_filters(ask, shared_lyra):
    def cards(query):
        hands = shared_lyra.ok("GET", f"/hands?venue=quarry+club&{query}")["hands"]
        return ["".join(card[0] for card in hand["hero_cards"]) for hand in hands]

    (him,) = shared_lyra.ok("GET", "/players?q=Ezekiel")["players"]
    assert cards(f"opponent={him['id']}&sort=lost") == ["AQ", "AA"]
    assert cards("holding=JJ%2B&since=2009-04-09&until=2009-04-09&weekday=3") == ["AA"]
    assert cards("street=turn&action=bet&stakes=1/3") == ["KJ"]
    assert shared_lyra.get("/hands?holding=bananas").status_code == 422
