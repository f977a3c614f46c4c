"""A model's tools are the table's own intents, planned and run by the same code."""

import asyncio
import json
from collections.abc import Iterator
from typing import Any, Final

from pydantic import TypeAdapter, ValidationError

from lyra_mind.dialogue import ToolCall, ToolSpec
from lyra_mind.intents import Intent
from lyra_mind.money import amounts_stated
from lyra_mind.prompts import MODE
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.running import Runner
from lyra_mind.voice.grounds import Unfounded, check_look_up, check_write, is_money
from lyra_mind.voice.prompt import as_data
from lyra_poker.stakes import Stakes
from lyra_shared.refusals import Refused
from lyra_shared.wording import clipped

_LONGEST_RESULT: Final = 900


def offered(facts: Facts) -> list[ToolSpec]:
    return [_spec(kind) for kind in _available(facts).values()]


async def run(call: ToolCall, facts: Facts, runner: Runner) -> tuple[Facts, str]:
    """The facts afterwards, and for the model the result or what was wrong."""
    try:
        intent = _intent(call, facts)
        (check_look_up if type(intent) in runner.table.answerers else check_write)(intent, facts)
        heard = facts.context.but(intents=(intent,), rest="")
        plan, context = await asyncio.to_thread(runner.table.plan, heard)
        context = context.but(intents=(*facts.context.intents, intent), rest=facts.context.rest)
        done = await runner.commit(facts.but(context=context), plan.commitment)
        done = await runner.establish(done, plan)
    except (Unfounded, Refused) as error:
        return facts, f"Error: {error}"
    result = " ".join(_news(facts, done)) or "Nothing came of that."
    # What he did not ask for, the model may use or leave.
    return done.but(answers=facts.answers), as_data(clipped(result, _LONGEST_RESULT))


def _available(facts: Facts) -> dict[str, type[Intent]]:
    """Those that suit this type of message, less any that could only be refused."""
    context, names = facts.context, MODE.fragments[facts.turn.type].tools
    kinds = {kind.tool: kind for kind in Intent.named.values() if kind.tool in names}
    stated = bool(amounts_stated(context.rest))
    return {
        name: kinds[name]
        for name in names
        if (stated or "amount" not in kinds[name].arguments)
        and (context.hand or not kinds[name].needs_a_hand)
    }


def _spec(kind: type[Intent]) -> ToolSpec:
    """With only what a model needs, since every token counts in a small context."""
    properties = {name: _schema(kind, name) for name in kind.arguments}
    required = [name for name in kind.arguments if _is_required(kind, name)]
    parameters = {"type": "object", "properties": properties, "required": required}
    return ToolSpec(name=kind.tool or "", description=kind.__doc__ or "", parameters=parameters)


def _schema(kind: type[Intent], name: str) -> dict[str, Any]:
    field = kind.model_fields[name]
    if field.annotation is Stakes:
        return {"type": "string"}
    whole = TypeAdapter[Any](field.rebuild_annotation()).json_schema()
    schema = whole.get("anyOf", [whole])[0]
    return {key: schema[key] for key in ("type", "items", "enum") if key in schema}


def _is_required(kind: type[Intent], name: str) -> bool:
    return name == "amount" or kind.model_fields[name].is_required()


def _intent(call: ToolCall, facts: Facts) -> Intent:
    if not (kind := _available(facts).get(call.name)):
        raise Unfounded("that tool is not available for this message.")
    try:
        given = json.loads(call.arguments or "{}")
        fields = {
            name: _argument(kind, name, given[name])
            for name in kind.arguments
            if _is_required(kind, name) or given.get(name) is not None
        }
        return kind.model_validate(fields)
    except ValidationError as error:
        raise Unfounded(f"{error.errors()[0]['loc'][0]} is not of the right type.") from error
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise Unfounded(f"give a JSON object with {', '.join(kind.arguments)}.") from error


def _argument(kind: type[Intent], name: str, given: Any) -> Any:
    if is_money(kind, name):
        return round(float(given) * 100)
    return Stakes.parse(given) if kind.model_fields[name].annotation is Stakes else given


def _news(before: Facts, after: Facts) -> Iterator[str]:
    yield from after.answers[len(before.answers) :]
    if after.study and after.study is not before.study:
        yield after.study.review.summary
    shown = [one for one in (*after.receipts, *after.notices) if one not in before.receipts]
    if after.question and after.question is not before.question:
        shown.append(after.question.text)
    if shown := [one for one in shown if one not in before.notices]:
        yield f"The app shows him: {' '.join(shown)}"
