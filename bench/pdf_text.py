"""Scores the text that Topicary takes from PDFs against pdftotext's.

The score is the F1 of the two texts' bags of neighbouring word pairs, so it falls with lost
spaces, split words and mixed columns. Running heads and reference lists are kept, as pdftotext
keeps them.

    python3 bench/pdf_text.py FOLDER [COMMAND]
"""

import json
import re
import subprocess
import sys
import unicodedata
from collections import Counter
from itertools import pairwise
from pathlib import Path
from statistics import mean


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, check=False).stdout.decode()


def word_pairs(text: str) -> Counter[tuple[str, str]]:
    words = re.findall(r"[^\W\d_]{2,}", unicodedata.normalize("NFKC", text).lower())
    return Counter(pairwise(words))


def score(pdf: Path, command: str) -> float:
    read = output_of(command, "read", "--keep-everything", pdf)
    ours = word_pairs(json.loads(read)["text"] if read else "")
    theirs = word_pairs(output_of("pdftotext", pdf, "-"))
    return 2 * (ours & theirs).total() / max(1, ours.total() + theirs.total())


def main(folder: str, command: str = "target/release/topicary") -> None:
    scores = {pdf.name: score(pdf, command) for pdf in sorted(Path(folder).glob("*.pdf"))}
    for name, value in [*scores.items(), ("mean", mean(scores.values()))]:
        print(f"{name:24}{value:.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
