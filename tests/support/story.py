"""Given requests, then events: a service's rules with no bus."""

from datetime import UTC, datetime, timedelta
from itertools import count

from lyra_shared.log.messages import Envelope, Stamp, request_id

EIGHT_PM = datetime(2026, 5, 1, 20, tzinfo=UTC)


def later(**span):
    return EIGHT_PM + timedelta(**span)


class Story:
    """Each request is made a minute after the last, starting at eight in the evening."""

    def __init__(self, rules, state):
        self.rules, self.state = rules, state.open()
        self.now = EIGHT_PM
        self.events = []
        self._numbers = count()

    def wait(self, **span):
        self.now += timedelta(**span)

    def write(self, request):
        """Decide, fold and answer. A refusal is raised."""
        stamp = Stamp(request_id=request_id(request.owner, str(next(self._numbers))), at=self.now)
        self.wait(minutes=1)
        event = self.rules.decisions[type(request)](self.state, _as_stored(request), stamp)
        self.fold(event)
        return self.rules.present(self.state, event)

    def fold(self, event):
        """Fold an event: this service's, or one that it follows."""
        self.events.append(event)
        self.rules.fold(self.state, _as_stored(event))
        self.state.commit()

    def ask(self, query):
        return self.rules.queries[type(query)](self.state, query)


def _as_stored(message):
    stored = Envelope.around(message, "any").model_dump_json()
    return Envelope.model_validate_json(stored).open(type(message))
