"""`--quick` leaves tests out by what they do, so that no test need say what it is."""

import sys

import pytest

SLOW_SECONDS = 0.1
"""One pure test in fifteen takes longer, and those take two thirds of the time."""
_KEY = "lyra/slow"


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="Leave out each test that starts a process, or was slow when it last passed.",
    )


def pytest_configure(config):
    if hasattr(config, "cache") and not hasattr(config, "workerinput"):
        config.pluginmanager.register(_Stopwatch(config.cache))


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        slow = set(config.cache.get(_KEY, []))
        for item in items:
            if _name(item) in slow:
                item.add_marker(pytest.mark.skip(reason="It is slow."))


def pytest_collection_finish(session):
    def skip_at_a_process(event, _arguments):
        if event == "subprocess.Popen":  # A bus, a browser and a whole Lyra all begin so.
            pytest.skip("It starts a process.")

    if session.config.getoption("quick"):
        sys.addaudithook(skip_at_a_process)


class _Stopwatch:
    """Every run notes which tests are slow. One that has failed is never left out."""

    def __init__(self, cache):
        self._cache, self._slow = cache, set(cache.get(_KEY, []))

    def pytest_runtest_logreport(self, report):
        if report.when == "call" and not report.skipped:
            self._slow.discard(_name(report))
            if report.passed and report.duration > SLOW_SECONDS:
                self._slow.add(_name(report))

    def pytest_sessionfinish(self):
        self._cache.set(_KEY, sorted(self._slow))


def _name(test):
    """Not its node id, to which xdist adds the group."""
    file, _line, name = test.location
    return f"{file}::{name}"
