"""Draws Overview's links and names for a judge, and counts the verdicts.

judge.py links TOPICARY DATA_FOLDER
    200 numbered pairs: 100 links, shuffled with 100 random pairs.
judge.py links TOPICARY DATA_FOLDER NUMBER...
    The result, given the pairs judged to be related with the first the more general.
judge.py names TOPICARY DATA_FOLDER
    The first 100 names of each collection, each with some of its documents.
"""

import random
import sys
from pathlib import Path

import baseline
import score
from quality import Node, build

COLLECTIONS = ["bbc", "newsgroups-2k", "newsgroups", "amazon"]
PAIRS_EACH = 25
NAMES, SAMPLES, SAMPLE_LETTERS = 100, 3, 48


def draw_pairs(command: Path, data: Path) -> list[tuple[Node, Node, bool]]:
    """Parent, child, and whether the hierarchy links them."""
    chance = random.Random(1)
    pairs = []
    for name in COLLECTIONS:
        nodes = {
            node["id"]: node for node in build(command, (data / name / "docs.jsonl").read_bytes())
        }
        links = [(parent, child) for child, node in nodes.items() for parent in node["parents"]]
        for parent, child in chance.sample(links, PAIRS_EACH):
            pairs.append((nodes[parent], nodes[child], True))
            # The ends of two other links, so that a label's form gives nothing away.
            others = (parent, child)
            while others in links:
                others = (chance.choice(links)[0], chance.choice(links)[1])
            pairs.append((nodes[others[0]], nodes[others[1]], False))
    chance.shuffle(pairs)
    return pairs


def links(command: Path, data: Path, accepted: list[int]) -> None:
    pairs = draw_pairs(command, data)
    if not accepted:
        for number, (parent, child, _) in enumerate(pairs):
            print(number, parent["label"], ">", child["label"])
        return
    linked = sum(pairs[number][2] for number in accepted)
    print(f"accepted: {linked} of the links, {len(accepted) - linked} of the random pairs")


def names(command: Path, data: Path) -> None:
    chance = random.Random(1)
    for name in COLLECTIONS:
        documents = baseline.read(data / name / "docs.jsonl")
        starts = {it["id"]: " ".join((it["title"] or it["text"]).split()) for it in documents}
        print("#", name)
        for number, node in enumerate(
            score.reading_order(build(command, (data / name / "docs.jsonl").read_bytes()))[:NAMES]
        ):
            sample = chance.sample(node["documents"], min(SAMPLES, len(node["documents"])))
            print(
                number, node["label"], ":", " | ".join(starts[it][:SAMPLE_LETTERS] for it in sample)
            )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["links", command, data, *numbers]:
            links(Path(command), Path(data), list(map(int, numbers)))
        case ["names", command, data]:
            names(Path(command), Path(data))
        case _:
            raise SystemExit(__doc__)
