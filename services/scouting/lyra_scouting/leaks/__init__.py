"""The kinds of mistake a live cash player makes. The words are in the TOML files beside this.

To add a kind, add a table to a file in `kinds/`. Its name is the code that events store, so
a code that has been used is never renamed. `LeakKind` says what each key means.

    [late_registration]
    title = "Registering too late"
    signs = ["tournament + shallow"]
    examples = ["late regged again with twelve big blinds"]  # Ten or more, in varied words.
    lookalikes = ["he late regged and doubled first hand"]

Slang goes in `glossary.toml`, and remarks that are no leak in `ordinary.toml`. The next start fits
the tagger again and tags every note anew. `tests/scouting/recall/test_leak_vocabulary.py` names
any slip, such as a sign that is not in the glossary.
"""

from lyra_scouting.leaks.vocabulary import LeakKind, Vocabulary, vocabulary

__all__ = ["LeakKind", "Vocabulary", "vocabulary"]
