import pytest

from lyra_scouting.recall.tagger import LeakTagger


@pytest.fixture(scope="session")
def tagger(embedder):
    return LeakTagger(embedder)
