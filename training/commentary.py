"""Fits the hand reader's commentary model: `python -m training.commentary`.

Each line in `examples/` is one invented, model-labelled telling, with its commentary in braces.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from lyra_poker import reader
from lyra_poker.reader.commentary import WEIGHTS, features_of
from lyra_poker.reader.grammar import find_claims, scan_of
from lyra_poker.text import read
from training.logistic import Example, accuracy, fit

EXAMPLES: Final = Path(__file__).parent / "examples"
_FOLDS: Final = 5


def tellings() -> list[str]:
    lines = (
        line for file in sorted(EXAMPLES.glob("*.txt")) for line in file.read_text().splitlines()
    )
    return [line.replace("\\n", "\n") for line in lines if line]


def examples_of(telling: str) -> Iterator[Example]:
    parts = re.split("[{}]", telling)
    happened = [index % 2 == 0 for index, part in enumerate(parts) for _ in part]
    scan = scan_of(read("".join(parts)))
    claims = find_claims(scan)
    for claim, features in zip(claims, features_of(scan, claims), strict=True):
        yield Example(features, happened[scan.doc.tokens[scan[claim.anchor].start].start])


def main() -> None:
    by_telling = [list(examples_of(telling)) for telling in tellings()]
    kept = [one for at, told in enumerate(by_telling) if at % _FOLDS for one in told]
    set_aside = [one for told in by_telling[::_FOLDS] for one in told]
    print(f"{accuracy(fit(kept), set_aside):.1%} of {len(set_aside)} claims set aside are right")
    weights = fit(kept + set_aside)
    (Path(reader.__file__).parent / WEIGHTS).write_text(json.dumps(weights, indent=0) + "\n")
    print(
        f"{len(weights)} weights, from {len(kept + set_aside)} claims in {len(by_telling)} tellings"
    )


if __name__ == "__main__":
    main()
