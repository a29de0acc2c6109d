"""Fits the weights that say how true a name is, and writes crates/core/tables/name-weights.tsv.

Usage: fit.py NAME_EVIDENCE DATA_FOLDER

model-labelled-names.jsonl has groups of documents, by their ids, and for each a language model's
verdicts on a dozen names. The model saw the openings of seven of the group's documents.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from sklearn.linear_model import LogisticRegression

LABELS = Path(__file__).with_name("model-labelled-names.jsonl")
WEIGHTS = Path(__file__).parents[1] / "crates/core/tables/name-weights.tsv"
# In the order of NameKind and of NameEvidence::features.
KINDS = ["heading-by-meaning", "phrase-by-meaning", "heading-by-words", "phrase-by-words"]
FEATURES = [
    "constant",
    "closeness",
    "typicality",
    "root-usage",
    "usage",
    "unmentioned",
    "extra-words",
]


def main(program: Path, data: Path) -> None:
    judged = defaultdict(list)
    for line in LABELS.read_text(encoding="utf-8").splitlines():
        judged[json.loads(line)["collection"]].append(line)
    features, verdicts = defaultdict(list), defaultdict(list)
    for collection, lines in judged.items():
        call = [program, data / collection / "docs.jsonl"]
        for line in subprocess.check_output(call, input="\n".join(lines), text=True).splitlines():
            kind, (_, *evidence), is_true = json.loads(line)
            features[kind].append(evidence)
            verdicts[kind].append(is_true)
    rows = [["kind", *FEATURES]]
    for kind in KINDS:
        model = LogisticRegression(C=10, max_iter=1000).fit(features[kind], verdicts[kind])
        rows.append([kind, *(f"{it:.2f}" for it in [*model.intercept_, *model.coef_[0]])])
    WEIGHTS.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
