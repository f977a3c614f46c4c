"""The AsyncAPI document: FastStream's account of the queries, and the log's messages beside it."""

from importlib.metadata import version

from faststream.specification import AsyncAPI

from lyra_cli.invocation import build_owners
from lyra_shared.log import subjects
from lyra_shared.settings import Settings


def document() -> str:
    specification = AsyncAPI(
        title="Lyra",
        version=version("lyra"),
        description="In the log, each request and event is the `data` of an envelope with its "
        "`type`, `version`, `at` and `request_id`. Money is integer cents.",
    )
    for service in build_owners(Settings(nats_url=None)):
        owned = [kind for kind in service.rules.foldings if kind.owner == service.name]
        for subject, kinds in (
            (subjects.requests(service.name), service.rules.decisions),
            (subjects.events(service.name), owned),
        ):
            for kind in kinds:
                service.broker.publisher(subject, title=kind.__name__, schema=kind)
        for query in (kind for kind in service.rules.queries if kind.urgent):
            subject = subjects.query(service.name, query.__name__)
            service.broker.publisher(subject, title=query.__name__, schema=query)
        specification.add_broker(service.broker)
    return specification.to_specification().to_json()
