"""Finds the words that stand for players: pronouns, positions, counts, names and descriptions."""

from dataclasses import replace
from typing import Final

from lyra_poker.hand import Position
from lyra_poker.reader.facts import Group, Role, Verb, Who
from lyra_poker.reader.tokens import CLAUSE_ENDS, Kind, Token, ahead, at, latest, skip

Found = tuple[Token, int]

_LONGEST_DESCRIPTION: Final = 6
_ADJECTIVES: Final = frozenset({Kind.UNKNOWN, Kind.COLOUR, Kind.LOOK, Kind.PERSON})
_PLAIN_ADJECTIVES: Final = frozenset(
    {"big", "small", "tiny", "huge", "good", "bad", "nice", "thin", "long"}
)
_NEVER_DESCRIBES: Final = CLAUSE_ENDS | {
    Kind.HERO,
    Kind.PRONOUN,
    Kind.BRACKET,
    Kind.COLON,
    Kind.AT,
    Kind.HAS,
    Kind.BE,
    Kind.THEN,
    Kind.TO,
}
_SHORT_BLINDS: Final = {"small": Position.SB, "big": Position.BB}
_COUNTABLE: Final = frozenset({Verb.CALL, Verb.FOLD, Verb.LIMP})


def read_descriptions(tokens: list[Token], text: str) -> list[Token]:
    """Make one token of each description, before its words can be taken for cards or action.

    >>> from lyra_poker.reader.scanner import scan
    >>> text = "the old guy in the Kings jersey calls"
    >>> read_descriptions(scan(text), text)[1].who.reference
    'old guy in the Kings jersey'
    """
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        end = _description(tokens, index) or _seat(tokens, index)
        if end:
            start, stop = tokens[index].start, tokens[end - 1].end
            words = text[start:stop]
            done.append(Token(Kind.PLAYER, "", words, start, stop, who=Who(reference=words)))
        else:
            done.append(tokens[index])
        index = end or index + 1
    return done


def _is_adjective(token: Token) -> bool:
    return token.kind in _ADJECTIVES or token.word in _PLAIN_ADJECTIVES


def _seat(tokens: list[Token], index: int) -> int | None:
    return index + 1 if tokens[index].kind is Kind.SEAT else None


def _description(tokens: list[Token], index: int) -> int | None:
    """Where the description that starts here ends."""
    end, head = index, None
    if _is_brand(tokens, index):
        end += 1
    while end < index + _LONGEST_DESCRIPTION and _is_adjective(at(tokens, end)):
        end += 1
        if tokens[end - 1].kind in (Kind.PERSON, Kind.LOOK):
            head = end
    if head is None:
        return None
    for _ in range(3):
        head = _detail(tokens, head) or head
    return head


def _is_brand(tokens: list[Token], index: int) -> bool:
    """The poker word in "Kings jersey", "Jack Daniels hat" or "60 year old"."""
    token, after = tokens[index], at(tokens, index + 1)
    if token.kind in (Kind.NUMBER, Kind.SPOKEN):
        return after.word.endswith("old") and after.kind is Kind.LOOK
    named = (
        token.text.istitle() and after.text.istitle() and at(tokens, index + 2).kind is Kind.LOOK
    )
    wordy = token.kind in (Kind.PAIR, Kind.RANK, Kind.SUIT)
    dealt = latest(tokens[max(index - 3, 0) : index], {Kind.ARTICLE, Kind.BE}).kind in (
        Kind.STREET,
        Kind.HAS,
        Kind.RANK,
        Kind.SPOKEN,
        Kind.NUMBER,
        Kind.POCKET,
    )
    return wordy and not dealt and (after.kind is Kind.LOOK or named)


def _detail(tokens: list[Token], index: int) -> int | None:
    """The end of "with the neck tattoo", "in seat 4" or "on my left"."""
    link = at(tokens, index)
    if link.kind is Kind.BESIDE:
        return index + 1
    if not (link.kind in (Kind.AT, Kind.WEARING, Kind.AND) or link.value == "with"):
        return None
    first = skip(tokens, index + 1, {Kind.ARTICLE})
    if link.kind is Kind.AT and first < len(tokens) and (seat := _seat(tokens, first)):
        return seat
    if at(tokens, first).word in ("his", "her") and at(tokens, first + 1).text[-2:] == "0s":
        return first + 2
    if link.kind is Kind.AND and at(tokens, index - 1).kind is not Kind.LOOK:
        return None
    for end in range(first, first + _LONGEST_DESCRIPTION):
        token = at(tokens, end)
        if token.kind is Kind.LOOK or token.word in ("big stack", "short stack"):
            return skip(tokens, end, {Kind.LOOK}) if token.kind is Kind.LOOK else end + 1
        acts = token.kind is Kind.MOVE and (end > first or token.word.endswith(("s", "ed")))
        if token.kind in _NEVER_DESCRIBES or acts or token.kind is Kind.PERSON:
            break
    end = first
    while end < first + 3 and _is_adjective(at(tokens, end)) and link.kind is not Kind.AND:
        end += 1
    return end if end > first else None


def read_people(tokens: list[Token], text: str) -> list[Token]:
    """Turn every other mention of a player or a group into a PLAYER token."""
    names: set[str] = set()
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        found = _counted(tokens, index, done) or _named(tokens, index, done, names, text)
        if found:
            done.append(found[0])
            index = found[1]
            last = tokens[index - 1]
            if last.kind is Kind.CROWD and ahead(tokens, index).kind is not Kind.MOVE:
                done.append(replace(last, kind=Kind.MOVE))
            continue
        token = tokens[index]
        if who := _plainly(tokens, index):
            keeps = token.kind in (Kind.HERO, Kind.PRONOUN)
            token = replace(token, kind=Kind.PLAYER, who=who, value=token.value if keeps else "")
        done.append(token)
        index += 1
    return done


def _plainly(tokens: list[Token], index: int) -> Who | None:
    token = tokens[index]
    match token.kind:
        case Kind.HERO:
            return Who(hero=True)
        case Kind.PRONOUN:
            return Who(pronoun=True)
        case Kind.VILLAIN:
            return Who(label=token.value)
        case Kind.ROLE:
            return Who(role=Role(token.value))
        case Kind.CROWD:
            role = Role.LIMPER if token.value == Verb.LIMP else Role.CALLER
            return Who(role=role, group=Group.ALL if token.word.endswith("s") else None)
        case Kind.GROUP:
            return Who(group=Group.COUNTED if token.value == "one" else Group(token.value))
    return _position(tokens, index)


def _position(tokens: list[Token], index: int) -> Who | None:
    token, after = tokens[index], at(tokens, index + 1)
    if token.kind is Kind.POSITION:
        vague = token.value in ("early", "late")
        return Who(outside_blinds=True) if vague else Who(position=Position(token.value))
    if token.word in _SHORT_BLINDS and at(tokens, index - 1).word == "the":
        noun = after.kind in (Kind.UNKNOWN, Kind.PLAIN, Kind.POT, Kind.MADE, Kind.STACK)
        return None if noun else Who(position=_SHORT_BLINDS[token.word])
    return None


def _counted(tokens: list[Token], index: int, done: list[Token]) -> Found | None:
    """ "two callers", "3 folds", "a limper", "five ways"."""
    token = tokens[index]
    noun_at = (
        skip(tokens, index + 1, {Kind.FILLER, Kind.MORE, Kind.UNKNOWN})
        if token.kind is not Kind.AMOUNT
        else index + 1
    )
    noun = at(tokens, noun_at)
    if token.kind is Kind.ARTICLE and token.value == "a" and noun.kind is Kind.CROWD:
        return replace(token, kind=Kind.PLAYER, value="", who=Who(group=Group.COUNTED)), noun_at + 1
    if token.kind is Kind.GROUP and token.value == "some" and noun.kind in (Kind.CROWD, Kind.HEADS):
        return replace(
            token, kind=Kind.PLAYER, value="", who=Who(group=Group.SOME, count=2)
        ), noun_at + 1
    if not token.size or token.size.count not in range(1, 11):
        return None
    count = int(token.size.count)
    if token.kind is Kind.AMOUNT and not token.size.on_top:
        return None
    group = Token(
        Kind.PLAYER,
        "",
        token.text,
        token.start,
        token.end,
        who=Who(group=Group.COUNTED, count=count),
    )
    if noun.kind is Kind.WAYS:
        return replace(noun, value=str(count)), noun_at + 1
    if noun.kind in (Kind.CROWD, Kind.HEADS):
        return group, noun_at + 1
    before = latest(done, {Kind.ARTICLE, Kind.BE, Kind.COLON})
    dealt = (
        before.kind in (Kind.STREET, Kind.BOARD, Kind.NUMBER, Kind.RANK, Kind.CARDS) and count > 1
    )
    countable = noun.value in _COUNTABLE or (noun.word == "checks" and token.text.isalpha())
    sized = before.kind is Kind.MOVE and token.kind is Kind.AMOUNT
    acts = noun.kind is Kind.MOVE and (countable or count == 1)
    return (group, noun_at) if acts and not dealt and not sized and noun_at <= index + 2 else None


def _named(
    tokens: list[Token], index: int, done: list[Token], names: set[str], text: str
) -> Found | None:
    """A few words that Lyra does not know are a name if they act, or have acted before."""
    first = tokens[index]
    end = index
    while end < index + 3 and _may_be_name(tokens, end, done if end == index else []):
        end += 1
    if end == index or not any(t.kind in (Kind.UNKNOWN, Kind.RANK) for t in tokens[index:end]):
        return None
    words = text[first.start : tokens[end - 1].end]
    known = any(token.word in names for token in tokens[index:end])
    if not (known or _acts_like_a_name(tokens, index, end, done)):
        return None
    names.update(token.word for token in tokens[index:end] if token.kind is Kind.UNKNOWN)
    return Token(
        Kind.PLAYER, "", words, first.start, tokens[end - 1].end, who=Who(reference=words)
    ), end


def _may_be_name(tokens: list[Token], index: int, done: list[Token]) -> bool:
    token = at(tokens, index)
    if token.text == "Jack":
        after = at(tokens, index + 1)
        dealt = latest(done, {Kind.ARTICLE, Kind.BE, Kind.COLON}).kind in (
            Kind.STREET,
            Kind.RANK,
            Kind.NUMBER,
            Kind.HAS,
        )
        return after.kind is Kind.MOVE and after.word.endswith(("s", "ed")) and not dealt
    return (token.kind is Kind.UNKNOWN and token.text.isalpha()) or token.word in _PLAIN_ADJECTIVES


def _acts_like_a_name(tokens: list[Token], index: int, end: int, done: list[Token]) -> bool:
    before = latest(done, {Kind.FILLER})
    if before.kind is Kind.PLAYER and before.value != "object":
        return False
    capital = tokens[end - 1].text[0].isupper()
    after_at = skip(tokens, end, {Kind.FILLER, Kind.BRACKET, Kind.AT, Kind.ARTICLE, Kind.WHO})
    placed = at(tokens, after_at).kind is Kind.POSITION and after_at > end
    after = (
        ahead(tokens, after_at + 1, {Kind.FILLER, Kind.BRACKET, Kind.COMMA})
        if placed
        else ahead(tokens, end, {Kind.FILLER, Kind.WHO})
    )
    if (
        capital
        and before.kind not in CLAUSE_ENDS | {Kind.AT, Kind.COLON, Kind.ARTICLE}
        and tokens[end - 1].text.istitle()
    ):
        return True
    if after.kind is Kind.MOVE:
        inflected = (
            after.word.split()[0].endswith(("s", "ed"))
            or after.word.endswith("s")
            or after.word in ("bet", "led", "made it")
        )
        verb_like = tokens[end - 1].word.endswith(("ed", "ing")) and not capital
        indefinite = before.value == "a" and not inflected
        return (
            (capital or inflected)
            and not verb_like
            and not indefinite
            and before.value != "possessive"
        )
    if after.kind is Kind.AND and capital:
        return (
            ahead(tokens, end + 1).kind in (Kind.HERO, Kind.POSITION)
            or ahead(tokens, end + 1).text.istitle()
        )
    holds = after.kind is Kind.HAS and after.value != "with"
    return capital and (placed or holds or (after.kind is Kind.RESULT and after.word.endswith("s")))
