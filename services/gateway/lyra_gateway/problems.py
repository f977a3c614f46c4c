"""Puts what pydantic finds wrong with a request into a player's words."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, Final

from lyra_poker.words import load_words

_WORDS: Final = load_words(__package__, "problems.toml")
_FIELDS: Final[dict[str, str]] = _WORDS["fields"]
_SENTENCES: Final[dict[str, str]] = _WORDS["sentences"]
_LONGEST_SHOWN: Final = 40


def explain(problem: Mapping[str, Any], path: Sequence[str | int]) -> str:
    """`path` leads from the top of the body or the query string to the value."""
    kind, context = problem["type"], problem.get("ctx", {})
    if kind == "value_error":  # Lyra's own validators speak to him already.
        return str(context["error"])
    # Besides fields, a path holds places in lists and marks such as "[key]" or "list[int]".
    names = [part[:_LONGEST_SHOWN] for part in path if isinstance(part, str)]
    fields = [name for name in names if name.isidentifier()]
    if not names and kind not in ("json_invalid", "string_unicode"):
        kind = "no_body"
    sentence = _SENTENCES.get(kind) or _SENTENCES.get(kind.split("_")[0], _SENTENCES["otherwise"])
    limits = {name: _shown(value) for name, value in context.items()}
    field = _label(fields[-1]) if fields else "That"
    return sentence.format_map(limits | {"field": field, "name": ascii(["", *names][-1])})


def _label(name: str) -> str:
    words = _FIELDS.get(name, name.replace("_", " "))
    return f"“{words[0].upper()}{words[1:]}”"


def _shown(limit: object) -> str:
    """Four figures get no comma, since they may be a year."""
    if isinstance(limit, int | float | Decimal):
        return f"{limit:,.10g}" if limit >= 10_000 else f"{limit:g}"
    return str(limit).replace("'", "")
