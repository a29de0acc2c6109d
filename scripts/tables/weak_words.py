#!/usr/bin/env python3
"""Write crates/core/tables/weak-words.tsv: a language's code, then words that are no topic alone.

They come from PyPI's stopwordsiso, which must be installed.
"""

import json
from importlib.resources import files
from pathlib import Path

TABLE = Path(__file__).parents[2] / "crates/core/tables/weak-words.tsv"
CODES = """af ar bg bn ca cs da de el eo es et fa fi fr gu he hi hr hu hy it ja ko la lt lv mr nl no
pl pt ro ru sk sl sv th tl tr uk ur vi zh zu"""


def main() -> None:
    lists = json.loads((files("stopwordsiso") / "stopwords-iso.json").read_text("utf-8"))
    lines = [
        f"{code}\t{' '.join(sorted({word.lower() for word in lists[code] if ' ' not in word}))}\n"
        for code in CODES.split()
    ]
    TABLE.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
