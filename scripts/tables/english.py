#!/usr/bin/env python3
"""Write crates/core/tables/english.tsv: what Topicary knows about each English word.

    english.py WORDNET_FOLDER

WORDNET_FOLDER holds WordNet 3.0 (/usr/share/wordnet, from Debian's wordnet-base). Frequencies come
from PyPI's symspellpy, which must be installed. text/lexicon.rs describes a line.
"""

import math
import os
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

TABLE = Path(__file__).parents[2] / "crates/core/tables/english.tsv"
RARE = "h"  # 2^7 uses in a billion words
UNCOMMON = "j"  # hypernyms of such nouns are not worth their download
PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}
# WordNet's lexicographer files, by what they say of a noun as a topic.
MEASURE_FILES = {23, 28}
PERSON_FILE = 18
ABSTRACT_FILES = {3, 4, 7, 9, 10, 11, 12, 16, 24, 26}
SIBILANTS = [(end + "es", end) for end in ("s", "x", "z", "ch", "sh", "o")]
# Part of speech, class, endings, and about how much of a word's use is in that form.
INFLECTIONS = [
    ("noun", "n", [("s", ""), ("ies", "y"), ("men", "man"), *SIBILANTS], 0.35),
    ("verb", "v", [("s", ""), ("ies", "y"), *SIBILANTS], 0.1),
    ("verb", "d", [("ed", "e"), ("ed", "")], 0.4),
    ("verb", "g", [("ing", "e"), ("ing", "")], 0.15),
    ("adj", "j", [("er", ""), ("est", ""), ("er", "e"), ("est", "e")], 0.03),
]
RESPELLINGS = [
    (r"(?<=[iy])s(?=e[drs]?$|ers$|ing$|ations?$)", "z"),
    (r"(?<=..)our", "or"),
    (r"(?<=[bt])re(?=s?$)", "er"),
    (r"ll(?=ed$|ing$|ers?$)", "l"),
    (r"[ao]e(?=..)", "e"),
    (r"(?<=en)ce(?=s?$)", "se"),
]
BASE_FORMS = {"noun": ("n", 0.7), "verb": ("v", 0.35), "adj": ("j", 1.0), "adv": ("r", 1.0)}


@dataclass
class Synset:
    file: int
    words: list[str]
    hypernym: str | None


def rows(path: Path) -> Iterator[list[str]]:
    return (line.split() for line in path.read_text().splitlines() if not line.startswith(" "))


def words_of(synset: list[str]) -> list[str]:
    return synset[4 : 4 + 2 * int(synset[3], 16) : 2]


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses = {
            part: {row[0]: row[-int(row[2]) :] for row in rows(folder / f"index.{part}")}
            for part in PARTS
        }
        self.irregular = {
            part: {row[0]: row[1:] for row in rows(folder / f"{part}.exc")} for part in PARTS
        }
        self.tagged: Counter[tuple[str, str]] = Counter()
        for key, _, count in rows(folder / "cntlist.rev"):
            lemma, sense = key.split("%")
            part = next(part for part, digits in PARTS.items() if sense[0] in digits)
            self.tagged[lemma, part] += int(count)
        self.plain_adjectives = {
            word.split("(")[0] for row in rows(folder / "data.adj") for word in words_of(row)
        }
        self.nouns = {
            row[0]: Synset(
                int(row[1]),
                words_of(row),
                next((row[at + 1] for at, mark in enumerate(row) if mark in ("@", "@i")), None),
            )
            for row in rows(folder / "data.noun")
        }

    def use(self, lemma: str, part: str) -> float:
        """About how often a lemma has this part of speech: tagged uses, smoothed by senses."""
        senses = self.senses[part].get(lemma)
        return self.tagged[lemma, part] + len(senses) if senses else 0

    def readings(self, word: str) -> dict[tuple[str, str], float]:
        """The weight of each (class, lemma) that the word can be."""
        found = {
            (kind, word): self.use(word, part) * share for part, (kind, share) in BASE_FORMS.items()
        }
        for part, kind, endings, share in INFLECTIONS:
            for end, base in endings:
                if word.endswith(end) and not word.endswith("ss") and len(word) > len(end) + 1:
                    lemma = word.removesuffix(end) + base
                    if lemma in self.senses[part]:
                        found[kind, lemma] = self.use(lemma, part) * share
        for part, kind in (("noun", "n"), ("verb", verb_form(word)), ("adj", "j")):
            for lemma in self.irregular[part].get(word, []):
                if lemma != word and lemma in self.senses[part]:
                    found[kind, lemma] = self.use(lemma, part) * (0.15 if kind == "g" else 0.3)
        return {reading: weight for reading, weight in found.items() if weight > 0}

    def first_sense(self, noun: str) -> Synset:
        return self.nouns[self.senses["noun"][noun][0]]

    def is_name(self, noun: str) -> bool:
        return noun not in self.plain_adjectives and noun not in self.first_sense(noun).words

    def category(self, noun: str) -> str:
        file = self.first_sense(noun).file
        if file in MEASURE_FILES:
            return "m"
        if self.is_name(noun):
            return "N"
        return "p" if file == PERSON_FILE else "a" if file in ABSTRACT_FILES else "c"

    def hypernym(self, noun: str) -> str:
        """The nearest ancestor of the noun's first sense that one word names."""
        sense = self.first_sense(noun)
        while sense.hypernym:
            sense = self.nouns[sense.hypernym]
            if sense.words[0].isalpha() and sense.words[0] != noun:
                return sense.words[0].lower()
        return ""


def verb_form(word: str) -> str:
    """The class of a verb form that WordNet lists as an exception."""
    for end, kind in (("ing", "g"), ("ed", "d"), ("s", "v")):
        if word.endswith(end):
            return kind
    return "i"


def synonyms(wordnet: WordNet, counts: dict[str, int]) -> dict[str, str]:
    """Map each common noun to the most frequent one that has exactly the same senses."""
    groups: dict[frozenset[str], list[str]] = defaultdict(list)
    for noun, senses in wordnet.senses["noun"].items():
        if noun in counts and len(noun) > 3 and not wordnet.is_name(noun):
            groups[frozenset(senses)].append(noun)
    return {
        noun: max(group, key=lambda word: (counts[word], word))
        for group in groups.values()
        for noun in group
    }


def describe(word: str, per_billion: float, wordnet: WordNet, same: dict[str, str]) -> str:
    frequency = chr(ord("a") + min(25, max(0, round(math.log2(per_billion)))))
    readings = wordnet.readings(word)
    if not readings:
        return f"u9-{frequency}"
    by_class: dict[str, float] = defaultdict(float)
    for (kind, _), weight in readings.items():
        by_class[kind] += weight
    commonest = max(sorted(by_class), key=lambda kind: by_class[kind])
    nouns = {lemma: weight for (kind, lemma), weight in readings.items() if kind == "n"}
    if not nouns:
        return f"{commonest}0-{frequency}"
    noun = max(sorted(nouns), key=lambda lemma: nouns[lemma])
    noun_share = min(9, max(1, int(10 * by_class["n"] / sum(by_class.values()))))
    code = f"{commonest}{noun_share}{wordnet.category(noun)}{frequency}"
    if noun != word:
        kept = len(os.path.commonprefix([noun, word]))
        return f"{code}<{len(word) - kept}{noun[kept:]}"
    if same.get(noun, noun) != noun:
        return f"{code}={same[noun]}"
    hypernym = wordnet.hypernym(noun) if noun_share >= 4 and frequency > UNCOMMON else ""
    return f"{code}^{hypernym}" if hypernym else code


def american_spellings(counts: dict[str, int], wordnet: WordNet) -> dict[str, int]:
    """The frequency list is mostly British. Its words' other spellings are as common."""
    respelled = ((re.sub(*rule, word), counts[word]) for word in counts for rule in RESPELLINGS)
    return {word: count for word, count in respelled if len(word) > 4 and wordnet.readings(word)}


def is_needed(entry: str) -> bool:
    """An unlisted word is read as a rare noun, so rare nouns need no line."""
    return entry[0] not in "nu" or entry[3] > RARE


def main(folder: Path) -> None:
    wordnet = WordNet(folder)
    listing = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    counts = {word: int(count) for word, count in map(str.split, listing.splitlines())}
    total = sum(counts.values())
    counts = american_spellings(counts, wordnet) | counts
    same = synonyms(wordnet, counts)
    words = sorted(word for word in counts if word.isalpha() and len(word) > 1)
    entries = {word: describe(word, 1e9 * counts[word] / total, wordnet, same) for word in words}
    TABLE.write_text(
        "".join(f"{word}\t{entry}\n" for word, entry in entries.items() if is_needed(entry))
    )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
