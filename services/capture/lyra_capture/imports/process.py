"""Where the process that reads a file starts."""

from lyra_capture.imports.job import ImportPlan, Job
from lyra_shared.refusals import Setback


def run(job: Job) -> ImportPlan | Setback:
    # Imported here, so that capture itself never loads the readers and their libraries.
    from lyra_capture.imports.plan import plan

    return plan(job)
