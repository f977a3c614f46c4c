"""The worker, on a real bus."""

from datetime import date, timedelta

from lyra_capture import service as capture
from lyra_capture.logbook import Logbook
from lyra_shared import uploads
from lyra_shared.contracts.import_choices import Choices
from lyra_shared.contracts.imports import (
    AwaitImport,
    Batch,
    ImportProgress,
    StageBatch,
    StartImport,
)
from lyra_shared.contracts.results import GetResults
from lyra_shared.log import subjects
from lyra_shared.log.service import Service
from tests.support.importing import Mover
from tests.support.services import serving

NIGHTS = 400
LONG = b"Date,Net\n" + b"".join(
    f"{date(2020, 1, 1) + timedelta(n)},10\n".encode() for n in range(NIGHTS)
)


async def test_an_import_cut_short_by_a_crash_shows_nothing_and_can_be_sent_again(settings):
    with_no_worker = Service("capture", Logbook(), capture.rules, settings)
    async with serving(with_no_worker) as client:
        id = (await client.write(StartImport(upload=await client.shelf.put(LONG)), wait=30)).one.id
        first, *_ = Mover().plan(LONG, id).batches
        await client.write(
            StageBatch(import_id=id, batch=Batch.model_validate_json(first)), wait=30
        )

    async with serving(restarted := capture.build(settings)) as client:
        assert (await client.ask(AwaitImport(import_id=id))).one.setback.code == "cut_short"
        assert (await client.ask(GetResults())).sessions == 0

        heard = await restarted.log.connection.subscribe(subjects.SCREEN + "ImportProgress")
        assert (await uploads.bring_in(client, LONG, Choices(), "long.csv")).imported == NIGHTS
        assert (await client.ask(GetResults())).net == NIGHTS * 10_00
        progress = [
            ImportProgress.model_validate_json((await heard.next_msg()).data) for _ in range(2)
        ]
        assert [step.done for step in progress] == [0, 1]
