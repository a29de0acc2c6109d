#!/usr/bin/env python3
"""Write crates/core/tables/noun-weights.txt, which tells a noun's multilingual vector from others.

    noun_weights.py ENCODE

ENCODE is the `encode` example of crates/models. scikit-learn must be installed. The weights are
fitted on common English words, and serve every language that the model knows.
"""

import json
import subprocess
import sys
from pathlib import Path

from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

TABLES = Path(__file__).parents[2] / "crates/core/tables"
COMMON = "n"  # 2^13 uses in a billion words


def labelled_words() -> dict[str, bool]:
    """Words that are always nouns, and words that never are."""
    words = {}
    for line in (TABLES / "english.tsv").read_text().splitlines():
        word, facts = line.split("\t")
        kind, tenths, category, frequency = list(facts[:4])
        is_noun = kind + tenths == "n9" and category in "acp"
        if len(word) > 3 and frequency >= COMMON and (is_noun or (kind != "g" and tenths == "0")):
            words[word] = is_noun
    return words


def main(encode: str) -> None:
    words = labelled_words()
    texts = json.dumps(list(words)).encode()
    vectors = json.loads(subprocess.check_output([encode, "multilingual"], input=texts))["vectors"]
    model = LogisticRegression(C=10, class_weight="balanced", max_iter=1000)
    model.fit(normalize(vectors), list(words.values()))
    weights = [*model.coef_[0], *model.intercept_]
    (TABLES / "noun-weights.txt").write_text("".join(f"{weight:.2f}\n" for weight in weights))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(sys.argv[1])
