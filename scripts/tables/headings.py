#!/usr/bin/env python3
"""Write crates/core/tables/headings.tsv: nouns that can head a subject, and the words they cover.

    headings.py WORDNET_FOLDER

Both come from GPT-2, asked what follows a few prompts; no heading is listed by hand. Run english.py
first, with the same folder. Needs PyPI's numpy, huggingface_hub, safetensors and tokenizers, and a
few minutes. naming/table.rs describes a line.
"""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from english import WordNet
from gpt2 import Floats, Gpt2

TABLES = Path(__file__).parents[2] / "crates/core/tables"
HEADINGS = 4000
WORDS_PER_HEADING = 140
ALIKE = 0.25
# A heading is likelier after these...
HEADING_PROMPTS = [
    "\n\nCategory:",
    "\n\nFiled under:",
    "\n\nTags:",
    "\n\nCategories: Featured,",
    "Home >",
    "Browse by category: Art,",
    "Shop by department: Books,",
    "Subjects: History,",
    "She is an expert on history and",
    "on topics such as art,",
    "He writes about travel and",
    "The store sells books and",
    "a magazine about",
    "The forum is for people who are interested in",
]
# ...than after these.
PLAIN_PROMPTS = [
    "He said that the",
    "It was a",
    "One of the",
    "and the",
    "There is no",
    "with some",
    "of",
]
# It is whole if one of the endings follows it here.
WHOLE_PROMPT = "Category:{}"
ENDINGS = {"\n", "\n\n", ",", ".", "|", "(", "&", "and", "/", ">"}
WHOLENESS = 1.0
PLURAL_BIAS = 2.5
# What follows these is what the heading covers.
COVER_PROMPTS = ["{} keywords:", "{}, such as"]
FIRST_DIGIT, BASE = ord("!"), 94


@dataclass
class Word:
    """A word in all its cases and numbers."""

    singular: str
    # Each lower-case spelling, with its positions among the tokens that are words.
    spellings: dict[str, list[int]] = field(default_factory=dict)
    is_common_noun: bool = False

    def positions(self) -> list[int]:
        return [position for spelling in self.spellings.values() for position in spelling]


@dataclass
class Heading:
    word: Word
    spelling: str
    # That spelling's commonest token, which keeps the prompts one length.
    token: str
    fitness: float


def read_words(tokens: list[str]) -> tuple[list[int], list[Word]]:
    """The ids of the tokens that are whole English words, and those words."""
    lexicon = dict(line.split("\t") for line in (TABLES / "english.tsv").read_text().splitlines())
    ids: list[int] = []
    words: dict[str, Word] = {}
    for token_id, token in enumerate(tokens):
        spelling = token[1:].lower()
        if token.startswith(" ") and len(spelling) > 2 and spelling in lexicon:
            entry = lexicon[spelling]
            plural = re.match(r"....<(\d)(.*)", entry)
            singular = (
                spelling[: len(spelling) - int(plural[1])] + plural[2] if plural else spelling
            )
            word = words.setdefault(singular, Word(singular))
            word.spellings.setdefault(spelling, []).append(len(ids))
            # Mostly a noun, and neither a name nor a measure.
            word.is_common_noun |= bool(re.match(r"[ng][4-9][acp]", entry))
            ids.append(token_id)
    return ids, list(words.values())


def by_word(probabilities: Floats, words: list[Word]) -> Floats:
    by_token = probabilities.T.copy()
    return np.array([by_token[word.positions()].sum(axis=0) for word in words]).T


def soft_log_mean(probabilities: Floats) -> Floats:
    """Between the mean and the geometric mean of the rows, so that no one prompt decides."""
    shares = probabilities / probabilities.sum(axis=1, keepdims=True)
    return np.log((shares**0.3).mean(axis=0)) / 0.3


def after_each(model: Gpt2, prompt: str, tokens: list[str], among: list[int]) -> Floats:
    prompts = [prompt.format(token) for token in tokens]
    batches = [prompts[start : start + 100] for start in range(0, len(prompts), 100)]
    return np.vstack([model.next_token(batch, among) for batch in batches])


def rank(model: Gpt2, tokens: list[str], ids: list[int], words: list[Word]) -> list[Heading]:
    """The common nouns that are fittest to be headings, fittest first."""
    as_heading, as_plain = (
        np.vstack([model.next_token([prompt], ids) for prompt in prompts])
        for prompts in (HEADING_PROMPTS, PLAIN_PROMPTS)
    )
    liking = soft_log_mean(by_word(as_heading, words)) - 0.4 * soft_log_mean(
        by_word(as_plain, words)
    )
    nouns = [at for at in np.argsort(-liking) if words[at].is_common_noun][:HEADINGS]
    forms = [(at, spelling, own) for at in nouns for spelling, own in words[at].spellings.items()]
    by_token = np.exp(soft_log_mean(as_heading))
    # "Hip" and "Motor" are likely only because they start longer headings.
    likeliest = [tokens[ids[max(own, key=lambda it: by_token[it])]] for _, _, own in forms]
    endings = [at for at, token in enumerate(tokens) if token.strip(" ") in ENDINGS]
    ends = after_each(model, WHOLE_PROMPT, likeliest, list(range(len(tokens))))[:, endings].sum(
        axis=1
    )

    best: dict[int, tuple[float, Heading]] = {}
    for (at, spelling, own), end in zip(forms, ends, strict=True):
        # Catalogues head what can be counted in the plural.
        weight = by_token[own].sum() * end * (1 if spelling == words[at].singular else PLURAL_BIAS)
        if at not in best or weight > best[at][0]:
            fitness = liking[at] + WHOLENESS * np.log(end)
            best[at] = weight, Heading(words[at], spelling, tokens[ids[min(own)]], fitness)
    return sorted((heading for _, heading in best.values()), key=lambda it: -it.fitness)


def cover(model: Gpt2, headings: list[Heading], ids: list[int], words: list[Word]) -> Floats:
    """A unit row for each heading: how much likelier it makes its most telling words."""
    tokens = [heading.token for heading in headings]
    likelihood = np.mean(
        [by_word(after_each(model, it, tokens, ids), words) for it in COVER_PROMPTS], axis=0
    )
    weights = np.log(np.maximum(likelihood / likelihood.mean(axis=0), 1)) * likelihood**0.15
    weights[weights < np.sort(weights, axis=1)[:, [-WORDS_PER_HEADING]]] = 0
    return weights / np.linalg.norm(weights, axis=1, keepdims=True)


def synonyms(wordnet: WordNet, headings: list[Word], covers: Floats) -> list[list[int]]:
    """For each heading, the others that share a sense with it and cover much the same words."""
    senses = [wordnet.senses["noun"].get(word.singular, []) for word in headings]
    having: dict[str, set[int]] = defaultdict(set)
    for heading, own in enumerate(senses):
        for sense in own:
            having[sense].add(heading)
    alike = covers @ covers.T
    return [
        sorted(
            {other for sense in own for other in having[sense] if alike[heading, other] > ALIKE}
            - {heading}
        )
        for heading, own in enumerate(senses)
    ]


def encode(weights: Floats) -> str:
    digits = [
        digit
        for heading in np.flatnonzero(weights)
        for digit in (*divmod(heading, BASE), min(BASE - 1, round(200 * weights[heading])))
    ]
    return "".join(chr(FIRST_DIGIT + digit) for digit in digits)


def main(wordnet_folder: Path) -> None:
    model = Gpt2()
    tokens = model.tokens()
    ids, words = read_words(tokens)
    headings = rank(model, tokens, ids, words)
    heads = [heading.word for heading in headings]
    taken = {word.singular for word in heads}
    words = heads + [word for word in words if word.singular not in taken]
    covers = cover(model, headings, ids, words)
    same = synonyms(WordNet(wordnet_folder), heads, covers)
    least = headings[int(0.95 * HEADINGS)].fitness
    with (TABLES / "headings.tsv").open("w") as table:
        for heading, others, weights in zip(headings, same, covers.T, strict=False):
            spellings = sorted(heading.word.spellings, key=lambda it: it != heading.spelling)
            fitness = max(0, round(10 * (heading.fitness - least)))
            columns = [" ".join(spellings), fitness, " ".join(map(str, others)), encode(weights)]
            print(*columns, sep="\t", file=table)
        for word, weights in zip(words[HEADINGS:], covers.T[HEADINGS:], strict=True):
            if weights.any():
                print(" ".join(word.spellings), "", "", encode(weights), sep="\t", file=table)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
