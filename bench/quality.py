"""Scores Overview on every collection that has people's categories, and shows each top menu.

Usage: quality.py TOPICARY DATA_FOLDER [NAME...] [--FLAG=VALUE...]

A named collection with no categories gets the figures that need none.
The flags go to `topicary build`. docs/evaluation.md defines the figures.
"""

import json
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from markdown_table import table
from score import Node, first_click, group_f1, label_f1, read_categories

DRAWS = 3
HEADER = ["", "group F1", "label F1", "first click", "steady", "coverage", "items each", "top menu"]


def build(command: Path, documents: bytes, flags: Sequence[str] = ()) -> list[Node]:
    call = [str(command), "build", "-", "--format", "json", *flags]
    nodes: list[Node] = json.loads(subprocess.check_output(call, input=documents))["nodes"]
    return [node for node in nodes if not node.get("remainder")]


def top_labels(nodes: list[Node]) -> dict[str, set[str]]:
    labels = defaultdict(set)
    for node in (node for node in nodes if not node["parents"]):
        for document in node["documents"]:
            labels[document].add(node["label"])
    return labels


def steadiness(command: Path, lines: list[bytes], flags: list[str], whole: list[Node]) -> float:
    """The share of documents that keep a top label when 1% of the others are removed."""
    before, shares = top_labels(whole), []
    for seed in range(DRAWS):
        kept = random.Random(seed).sample(lines, len(lines) - len(lines) // 100)
        after = top_labels(build(command, b"\n".join(kept), flags))
        ids = [str(json.loads(line)["id"]) for line in kept]
        shares.append(mean(bool(before[it] & after[it]) or before[it] == after[it] for it in ids))
    return mean(shares)


def is_english(documents: list[dict[str, Any]]) -> bool:
    """The models that stand in for a reader know no other language."""
    return mean(" the " in f" {it['text']} {it['title']} ".lower() for it in documents) > 0.1


def row(command: Path, folder: Path, flags: list[str]) -> list[str]:
    lines = (folder / "docs.jsonl").read_bytes().splitlines()
    documents = [json.loads(line) for line in lines]
    nodes, is_readable = build(command, b"\n".join(lines), flags), is_english(documents)
    top = sorted((it for it in nodes if not it["parents"]), key=lambda it: -len(it["documents"]))
    labelled = folder / "categories.tsv"
    categories = read_categories(labelled) if labelled.exists() else []
    figures = [
        group_f1(nodes, categories) if categories else None,
        label_f1(nodes, categories) if categories and is_readable else None,
        first_click(top, documents) if is_readable else None,
        steadiness(command, lines, flags, nodes),
        len(top_labels(nodes)) / len(documents),
        mean(map(len, top_labels(nodes).values())),
    ]
    menu = ", ".join(node["label"] for node in top)
    return [folder.name, *("" if it is None else f"{it:.2f}" for it in figures), menu]


def main(command: Path, data: Path, names: list[str], flags: list[str]) -> None:
    labelled = sorted(it.parent for it in data.glob("*/categories.tsv"))
    rows = []
    for folder in [data / name for name in names] or labelled:
        if (folder / "docs.jsonl").exists():
            rows.append(row(command, folder, flags))
            print(*rows[-1], file=sys.stderr)
    print(table(HEADER, rows))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        raise SystemExit(__doc__)
    given = [it for it in sys.argv[3:] if it.startswith("--")]
    main(
        Path(sys.argv[1]), Path(sys.argv[2]), [it for it in sys.argv[3:] if it not in given], given
    )
