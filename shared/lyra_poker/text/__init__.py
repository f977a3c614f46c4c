"""Reads a message once, into a `Doc` that every other reader starts from.

>>> doc = read("old guy in seat 4 bet half a grand w/ A♠K♠ last night")
>>> [doc.said(span) for span in (*doc.people, *doc.amounts, *doc.times)]
['old guy', 'seat 4', 'half a grand', 'last night']
>>> doc.amounts[0].cents, doc.longest(doc.cards, doc.words.index("with") + 1).cards
(50000, ('As', 'Ks'))
"""

from lyra_poker.text.cards import Cards
from lyra_poker.text.clauses import Clause, Mood, seeks_advice
from lyra_poker.text.doc import Doc, read, words_of
from lyra_poker.text.numbers import Blinds, Number, Unit
from lyra_poker.text.people import Naming, Person
from lyra_poker.text.phrases import Match, Phrasebook
from lyra_poker.text.times import Time, When
from lyra_poker.text.tokens import Span, Token, places_in

__all__ = [
    "Blinds",
    "Cards",
    "Clause",
    "Doc",
    "Match",
    "Mood",
    "Naming",
    "Number",
    "Person",
    "Phrasebook",
    "Span",
    "Time",
    "Token",
    "Unit",
    "When",
    "places_in",
    "read",
    "seeks_advice",
    "words_of",
]
