"""How the tests are shared among workers."""

import gc
from concurrent.futures import ThreadPoolExecutor

import pytest

from lyra_cli.invocation import collect_seldom
from lyra_shared.embedder import Embedder

SHARED = "own_lyra", "shared_lyra"
"""The fixtures that keep one Lyra for many files."""

collect_seldom()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A file stays on one worker, and so do files that share a Lyra. Those go first, as longest."""
    if not hasattr(config, "workerinput"):
        return
    shares = {item.path: name for item in items for name in SHARED if name in item.fixturenames}
    if config.getoption("quick"):
        shares = {}
    for item in items:
        group = shares.get(item.path) or item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=lambda item: (*SHARED, None).index(shares.get(item.path)))


def pytest_collection_finish():
    """Or every full sweep of the garbage collector goes through all that the tests imported."""
    gc.freeze()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    """A new machine downloads the embedder and fits the small models here, not in every worker."""
    from lyra_mind.classify.training import model_for
    from lyra_scouting.recall.tagger import LeakTagger

    embedder = Embedder()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda fit: fit(embedder), (model_for, LeakTagger)))
