"""Scores Overview against people's categories and checks the shape of its hierarchy.

Usage: overview.py TOPICARY DATA_FOLDER

Prints a table, then each broken condition. Exits with 1 if any is broken.
"""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Any

import baseline
import score
from papers import table

Node = dict[str, Any]

# Group F1 and label F1. The scorer's reader knows only English.
TARGETS = {
    "bbc": (0.93, 0.75),
    "newsgroups-2k": (0.72, 0.60),
    "newsgroups": (0.75, 0.62),
    "amazon": (0.55, 0.38),
    "german-news": (0.68, None),
    "chinese-abstracts": (0.50, None),
}
TOP_ITEMS = range(5, 16)
COVERAGE = 0.97
CATCH_ALLS = {"other", "others", "misc", "miscellaneous", "general", "various"}


def build(command: Path, folder: Path) -> list[Node]:
    call = [str(command), "build", str(folder / "docs.jsonl"), "--format", "json"]
    nodes: list[Node] = json.loads(subprocess.check_output(call))["nodes"]
    return [node for node in nodes if not node.get("remainder")]


def ward_purity(folder: Path) -> float:
    ward = {"nodes": baseline.build("ward", baseline.read(folder / "docs.jsonl"))}
    return float(score.score(ward, folder / "categories.tsv", with_labels=False)["top_purity"])


def faults_of_shape(nodes: list[Node]) -> Iterator[str]:
    menus: dict[int | None, list[Node]] = defaultdict(list)
    for node in nodes:
        for parent in node["parents"] or [None]:
            menus[parent].append(node)
    for theme in (node for node in nodes if node["kind"] == "theme"):
        children = menus[theme["id"]]
        if len(children) == 1:
            yield f"{theme['label']} has a single child"
        if theme["label"].lower() in CATCH_ALLS:
            yield f"{theme['label']} is a catch-all"
        if any(child["label"].lower() == theme["label"].lower() for child in children):
            yield f"{theme['label']} is repeated by a child"
    for menu in menus.values():
        for a, b in combinations([node for node in menu if node["kind"] == "theme"], 2):
            shared = len(set(a["documents"]) & set(b["documents"]))
            if 2 * shared > min(len(a["documents"]), len(b["documents"])):
                yield f"{a['label']} and {b['label']} share most of their documents"


def main(command: Path, data: Path) -> int:
    rows, faults = [], []
    for name, (group_target, label_target) in TARGETS.items():
        print(name, file=sys.stderr)
        nodes = build(command, data / name)
        found = score.score({"nodes": nodes}, data / name / "categories.tsv", bool(label_target))
        purity = ward_purity(data / name)
        rows.append(
            [
                name,
                f"{found['group_f1']:.3f} ({group_target:.2f})",
                f"{found['label_f1']:.3f} ({label_target:.2f})" if label_target else "",
                str(found["top_menu"]),
                f"{found['coverage']:.3f}",
                f"{found['top_purity']:.2f} ({purity:.2f})",
            ]
        )
        conditions = {
            "the top menu is too short or too long": found["top_menu"] in TOP_ITEMS,
            "too many documents are left out": found["coverage"] >= COVERAGE,
            "the top menu is less pure than Ward's": found["top_purity"] >= purity,
        }
        broken = [fault for fault, holds in conditions.items() if not holds]
        faults += [f"{name}: {fault}" for fault in [*broken, *faults_of_shape(nodes)]]
    header = [
        "",
        "group F1 (target)",
        "label F1 (target)",
        "top items",
        "coverage",
        "top purity (Ward)",
    ]
    print(table(header, rows), *faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
