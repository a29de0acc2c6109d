#!/usr/bin/env python3
"""How many of a collection's commonest names have the right type.

    names.py DOCUMENTS [FLAG...]

The flags go to `topicary build`. labels/names.tsv has the right types, model-labelled; where a name
has two, either counts. A name that it lacks counts as wrong, and is listed so that it can be added.
"""

import csv
import io
import os
import subprocess
import sys
from pathlib import Path

COMMONEST = 200
HERE = Path(__file__).parent
TOPICARY = os.environ.get("TOPICARY", str(HERE.parent / "target/release/topicary"))


def main(arguments: list[str]) -> None:
    lines = (HERE / "labels/names.tsv").read_text().splitlines()
    right = {name: types.split() for name, types in (line.split("\t") for line in lines)}
    command = [TOPICARY, "build", *arguments, "--format", "names-csv"]
    table = subprocess.check_output(command).decode("utf-8-sig")
    names = list(csv.DictReader(io.StringIO(table)))[:COMMONEST]
    wrong = [it for it in names if it["Type"] not in right.get(it["Name"], [])]
    for it in wrong:
        print(it["Name"], it["Type"], " ".join(right.get(it["Name"], ["unlabelled"])), sep="\t")
    print(f"{len(names) - len(wrong)} of {len(names)} are right.")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    main(sys.argv[1:])
