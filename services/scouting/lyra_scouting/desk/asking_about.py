"""Finds whom a question is about. Nothing in a question is filed, and it opens no file."""

from functools import partial

from lyra_poker.coach.plans import game_plan
from lyra_poker.profile import tendencies_in
from lyra_poker.text import Span
from lyra_poker.text.census import is_given_name
from lyra_scouting.desk.sitting import Sitting
from lyra_scouting.files.file import File
from lyra_scouting.files.profiles import profile_of
from lyra_scouting.hearing.listening import Hearing, hear
from lyra_scouting.hearing.mentions import SURE
from lyra_scouting.hearing.message import message_of
from lyra_scouting.hearing.subjects import Subject
from lyra_scouting.identity.given_names import is_ordinary
from lyra_scouting.identity.mention import MentionText
from lyra_scouting.identity.names import Names
from lyra_scouting.layout import spoken
from lyra_shared.contracts.desk import AskedAbout, Encounter, MentionOutcome


async def meet_those_asked_about(turn: Sitting, news: Hearing) -> None:
    """`news` is the rest of the message. A "he" in the question is whoever that speaks of."""
    if not (question := turn.query.asking_about):
        return
    heard = await turn.directory.with_names(partial(_subjects_in, f"{question.text}?"))
    named = [one for one in heard if not one.pronoun]
    if not (named or news.subjects):  # "I may see Walt on Saturday. How do I beat him?"
        before = await turn.directory.with_names(partial(_subjects_in, turn.query.text))
        named = [one for one in before if one.mention and one.mention.name][:1]
    subjects = named or ([] if news.subjects else heard)
    found = [(one, await turn.who.identify(one)) for one in map(_bare, subjects)]
    known = [(one, _only_asked(it)) for one, it in found if _may_be_on_file(it)]
    turn.met += known
    if found and not (known or news.subjects):
        say_unknown(turn, *found[0])
    if named and (question.first or not news.subjects):
        turn.who.focus = known[0][1] if len(known) == 1 else None


def _subjects_in(question: str, names: Names) -> list[Subject]:
    """It is known to be about somebody, so a name on file needs nothing around it to count."""
    heard = hear(question, (), False, names).subjects
    mentions = (one.mention for one in heard if one.mention)
    if any(one.name and names.bearers(one.name) for one in mentions):
        return heard
    return [
        Subject(name, [Span(at, at + 1)], MentionText(text=name, name=name))
        for at, word in enumerate(message_of(question).words)
        if (name := _name_on_file(word, names))
    ] or heard


def _name_on_file(word: str, names: Names) -> str | None:
    """As typed, less an "s", or with two letters swapped back. "Max" and "will" need more."""
    if is_ordinary(word):
        return None
    swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(1, len(word) - 1))
    ways = [word] if is_given_name(word) else [word, word.removesuffix("s"), *swaps]
    return next((way for way in ways if names.length_at([way], 0)), None)


def opens_a_file_by_asking(turn: Sitting, subject: Subject, found: Encounter) -> bool:
    """For a question that came as news, since the mind did not know what it asks."""
    told = found.remarks or subject.chair or subject.name or subject.nickname
    asked = subject.asked_about and turn.message.is_asked(subject.start)
    return found.outcome is MentionOutcome.NEW and asked and not told


def _may_be_on_file(found: Encounter) -> bool:
    return found.outcome is not MentionOutcome.GENERIC and bool(found.candidates)


def _only_asked(found: Encounter) -> Encounter:
    """What he is called would be added to his file. A newcomer may be another room's regular."""
    if found.outcome is MentionOutcome.MATCH:
        return found.but(present=False, descriptors=(), name=None)
    return found.but(present=False, outcome=MentionOutcome.AMBIGUOUS, player_id=None)


def _bare(subject: Subject) -> Subject:
    """Only how he is pointed out."""
    return Subject(
        subject.text,
        subject.spans,
        subject.mention,
        asked_about=True,
        chair=subject.chair,
        pronoun=subject.pronoun,
        room=subject.room,
        play=subject.play,
    )


def say_unknown(turn: Sitting, subject: Subject, found: Encounter) -> None:
    """ "A maniac" is a kind of player, and nobody in particular."""
    if subject.pronoun:
        turn.lines.append("Who do you mean? Give me a name, a seat, or a look.")
    elif subject.chair:
        turn.lines.append(f"I don't know who is in {spoken(subject.chair)}.")
    elif tendencies_in(subject.text) or not subject.is_as_likely_as(SURE):
        return
    elif found.name or found.outcome is MentionOutcome.NEW:
        turn.lines.append(f"Nothing on file for {found.name or f'“{subject.text}”'}.")
        turn.asks_of_a_stranger = True
    else:
        turn.met.append((subject, found))


def plans_asked_for(turn: Sitting) -> tuple[AskedAbout, ...]:
    """Against those whom the question names, or else those of whom the message tells."""
    if not turn.query.asking_about:
        return ()
    asked = [found for subject, found in turn.met if subject.asked_about]
    plans = (_with_a_plan(turn, found) for found in asked or [found for _, found in turn.met])
    return tuple({one.id: one for one in plans if one}.values())


def _with_a_plan(turn: Sitting, found: Encounter) -> AskedAbout | None:
    """A sole candidate will do, since a plan writes nothing and says whom it is for."""
    guess = found.candidates[0] if len(found.candidates) == 1 else None
    if not (id := found.player_id or guess):
        return None
    file = File.find(turn.cabinet, id)
    told = [remark for _, one in turn.met if one.player_id == id for remark in one.remarks]
    return AskedAbout(
        id=id,
        label=file.label if file else found.name or found.text,
        sure=found.player_id is not None,
        plan=game_plan(profile_of(file, told, turn.query.session_id)),
    )
