"""Whatever is wrong with a request, he is told in his own words."""

import re
from types import SimpleNamespace

import httpx
import pytest

from lyra_gateway.app import api
from lyra_shared.refusals import unavailable
from lyra_shared.settings import Settings

WRONG = [-1, 0, 1.5, 10**12, "", "x y", "x" * 9000, [], [0], ["x"] * 200, {"x": 1}, True]
PYDANTICS = re.compile(r"(?i)\binput\b|should|\bvalid (?!JSON)|^[\w.]+: |“\w+_|[{}]")
TOLD = {"day": "2020-02-01", "net": 50}


async def _away(*_given, **_more):
    raise unavailable("No service is behind this gateway.")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    app = api()
    app.state.settings = Settings(data=tmp_path_factory.mktemp("problems"))
    app.state.client = SimpleNamespace(write=_away, ask=_away)
    return app


@pytest.fixture
async def gateway(app):
    transport = httpx.ASGITransport(app, raise_app_exceptions=False)
    async with httpx.AsyncClient(transport=transport, base_url="http://lyra") as client:
        yield client


def wrong_requests(contract):
    """Each route with each wrong value in one of its fields, the other fields being left out."""
    for path, operations in contract["paths"].items():
        for method, operation in operations.items():
            address = method, re.sub(r"\{\w+\}", "1", path)
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            for model in re.findall(r"schemas/([\w-]+)", str(body)):
                for field in contract["components"]["schemas"][model].get("properties", ()):
                    yield from ((address, {"json": {field: value}}) for value in WRONG)
            for parameter in operation.get("parameters", ()):
                if parameter["in"] == "query" and path != "/events":
                    yield from ((address, {"params": {parameter["name"]: v}}) for v in ("x y", -1))


async def test_no_route_answers_in_the_words_of_its_library(app, gateway):
    said = set()
    for address, given in wrong_requests(app.openapi()):
        answer = await gateway.request(*address, **given)
        if answer.status_code == 422:
            said.add(answer.json()["error"]["message"])
    assert len(said) > 100
    assert [message for message in said if PYDANTICS.search(message)] == []


@pytest.mark.parametrize(
    ("address", "body", "message"),
    [
        ("/sessions", TOLD | {"hours": 0}, "“Hours” must be more than 0."),
        ("/sessions", TOLD | {"break_minutes": 1e6}, "“Breaks” can be 6000 at most."),
        ("/sessions", TOLD | {"day": "1900-01-01"}, "“Day” must be at least 1971-01-02."),
        ("/sessions", TOLD | {"start": "late"}, "“Start” takes a time of day, such as 19:30."),
        ("/sessions", TOLD | {"{tip}": 5}, "There is no field called '{tip}' here."),
        ("/session", {"venue": "Meadows", "stakes": "1/3"}, "“Buy-in” is missing."),
        ("/table/tallies", {"played": [11]}, "“Played” can be 10 at most."),
        ("/queue/1", {"answer": "maybe"}, "“Answer” takes same, different, new or pick."),
        ("/import?year=26", None, "“Year” must be at least 1971."),
        ("/import?rates=EUR=lots", None, "“EUR” takes a number, such as 4 or 4.5."),
        ("/notes", [], "Send a JSON object, with Content-Type: application/json."),
    ],
)
async def test_a_problem_names_its_field_as_he_would(gateway, address, body, message):
    answer = await gateway.request("POST", address, json=body)
    error = {"code": "invalid", "message": message}
    assert (answer.status_code, answer.json()["error"]) == (422, error)


async def test_a_break_with_no_hours_is_not_dropped(gateway):
    answer = await gateway.request("POST", "/sessions", json=TOLD | {"break_minutes": 30})
    assert (answer.status_code, answer.json()["error"]["code"]) == (422, "no_hours")
