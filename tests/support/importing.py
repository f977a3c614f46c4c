"""Imports with no bus: a file is planned, and its requests are made of a story."""

from pathlib import Path

from lyra_capture.imports.job import Job
from lyra_capture.imports.plan import plan
from lyra_capture.logbook import Logbook
from lyra_capture.results.figures import results
from lyra_capture.service import rules
from lyra_capture.sessions.history import History
from lyra_shared.contracts.import_choices import Choices
from lyra_shared.contracts.imports import Batch, FinishImport, StageBatch, StartImport, UndoImport
from lyra_shared.contracts.results import GetResults
from lyra_shared.refusals import Setback
from lyra_shared.settings import Settings
from tests.support.story import Story

SAMPLES = Path(__file__).parent.parent / "cases/imports"
FILES = SAMPLES.with_name("files")
SETTINGS = Settings(time_zone="America/New_York")

OPPONENT_NOTES = """\
"---PBT Notes Export---",,,,,
id,name,note,hands,vpip,pfr,pf3bet,image
1,"Guy with earring, red hat",limps everything|never folds a pair,40,45,5,1,
2,Big Mike,overbets the nuts,0,0,0,0,
"""

HAND = """\
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 3, 0]
min_bet = 3
starting_stacks = [300, 300, 300]
actions = ['d dh p1 7c2d', 'd dh p2 QsQh', 'd dh p3 AhKh', 'p3 cbr 12', 'p1 f', 'p2 cc',
  'd db Kd8s3c', 'p2 cc', 'p3 cbr 15', 'p2 f']
players = ['Sunny', 'Big Mike', 'Hero']
finishing_stacks = [299, 288, 311]
"""
"""The winner paid two in rake."""


class Mover(Story):
    """A player who is moving in."""

    def __init__(self):
        super().__init__(rules, Logbook())
        self.settings = SETTINGS
        self.wait(days=365)

    def plan(self, file, id="preview", **choices):
        content = file.encode() if isinstance(file, str) else file
        planned = plan(Job.of(self.state, id, self.now, content, Choices(**choices), self.settings))
        if isinstance(planned, Setback):
            raise planned.error()
        return planned

    def preview(self, file, **choices):
        return self.plan(file, **choices).report

    def stage(self, file, **choices):
        """All but the last step, which is given back."""
        id = self.write(StartImport(upload="shelved")).one.id
        report, batches = self.plan(file, id, **choices)
        assert not report.doubts
        for batch in batches:
            self.write(StageBatch(import_id=id, batch=Batch.model_validate_json(batch)))
        return FinishImport(import_id=id, report=report)

    def bring(self, file, **choices):
        finish = self.stage(file, **choices)
        self.write(finish)
        return finish.report.but(import_id=finish.import_id)

    def undo(self, report):
        self.write(UndoImport(import_id=report.import_id))

    def sessions(self):
        return History.of(self.state).sessions()

    def results(self):
        return results(self.sessions(), GetResults(), SETTINGS)

    def totals(self):
        found = self.results()
        return found.sessions, found.net / 100, found.hours
