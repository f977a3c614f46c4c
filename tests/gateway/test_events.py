import json
from contextlib import contextmanager


@contextmanager
def listening(lyra, **headers):
    def events(lines):
        fields = {}
        for line in lines:
            if line:
                name, _, value = line.partition(": ")
                fields[name] = value
            elif "event" in fields:
                yield fields | {"data": json.loads(fields["data"])}
                fields = {}

    with lyra.stream("GET", "/events", headers=headers) as stream:
        yield events(stream.iter_lines())


def from_capture(events):
    return next(event for event in events if event["data"].get("service") == "capture")


def test_a_page_hears_of_a_write_and_of_those_that_it_missed(lyra):
    with listening(lyra) as events:
        assert next(events)["event"] == "reset"
        lyra.sit()
        started = from_capture(events)
    assert started["data"]["type"] == "SessionStarted"

    lyra.ok("POST", "/session/stack", amount=410)
    with listening(lyra, **{"Last-Event-ID": started["id"]}) as events:
        assert from_capture(events)["data"]["type"] == "EntryRecorded"


def test_an_id_from_another_log_starts_afresh(lyra):
    with listening(lyra, **{"Last-Event-ID": "20200101T000000000000-1"}) as events:
        assert next(events)["event"] == "reset"
