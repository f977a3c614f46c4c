"""Where the process that reads a file starts."""

from lyra_capture.imports.job import Job, Plan
from lyra_shared.refusals import Setback


def run(job: Job) -> Plan | Setback:
    # Imported here, so that capture itself never loads the readers and their libraries.
    from lyra_capture.imports.plan import plan

    return plan(job)
