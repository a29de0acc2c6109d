#!/usr/bin/env python3
"""Write crates/core/tables/weak-words.tsv: a language's code, then words that are no topic alone.

They come from PyPI's stopwordsiso, which must be installed.
"""

import json
from importlib.resources import files
from pathlib import Path

TABLE = Path(__file__).parents[2] / "crates/core/tables/weak-words.tsv"
CODES = "ar da de el es fi fr hu it ja ko nl no pl pt ro ru sv th tr zh"


def main() -> None:
    lists = json.loads((files("stopwordsiso") / "stopwords-iso.json").read_text("utf-8"))
    lines = [
        f"{code}\t{' '.join(sorted({word.lower() for word in lists[code] if ' ' not in word}))}\n"
        for code in CODES.split()
    ]
    TABLE.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
