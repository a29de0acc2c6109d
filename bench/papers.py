"""Rewrites the papers' sections of docs/evaluation.md from `topicary evaluate`.

Usage: papers.py TOPICARY DATA_FOLDER PAGE
"""

import json
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from markdown_table import table

Figures = dict[str, Any]
Evaluate = Callable[..., Figures]

QUERY_COLLECTIONS = ["cranfield", "cisi", "lisa"]
CATEGORY_COLLECTIONS = ["bbc", "newsgroups-2k", "amazon"]
PRESETS = {"": "standard", " (paper preset)": "paper"}
METHODS = {
    "Terms": ["--method", "terms"],
    "1: words": ["--method", "themes", "--linking", "words"],
    "2: counts": ["--method", "themes", "--linking", "counts"],
    "3: EM": ["--method", "themes", "--linking", "em"],
}
TERMS, WORDS, COUNTS, EM = METHODS
SIGNIFICANT = 0.01


def verdict(finding: str, holds: dict[str, bool]) -> str:
    failed = ", ".join(name for name, held in holds.items() if not held)
    if not failed:
        return f"- {finding}: **holds** everywhere."
    where = f"on {failed}" if any(holds.values()) else "anywhere"
    return f"- {finding}: **does not hold** {where}."


def path_row(name: str, run: Figures) -> list[str]:
    own, random, ranked = run["hierarchy"], run["random"], run["ranked_list"]

    def against(way: Figures) -> str:
        p = "< 1e-12" if way["p_value"] < 1e-12 else f"= {way['p_value']:.1g}"
        ratio = way["path_length"] / own["path_length"]
        return f"{way['path_length']:.2f} ({ratio:.2f} times, p {p})"

    missed = [f"{way['unreachable']:.1%}" for way in (own, random)]
    length = f"{own['path_length']:.2f}"
    return [name, str(run["queries"]), length, against(random), against(ranked), *missed]


def judged(data: Path, name: str) -> list[str | Path]:
    return ["--queries", data / name / "queries.jsonl", "--qrels", data / name / "qrels.tsv"]


def rankings(evaluate: Evaluate, data: Path) -> str:
    def row(name: str) -> list[str]:
        run = evaluate(name, "--ranking", "--meaning", "on", *judged(data, name))
        gains = (f"{run[way]:.3f}" for way in ("bm25", "feedback", "meaning"))
        return [name, str(run["queries"]), *gains]

    header = ["collection", "queries", "BM25", "with feedback", "with feedback and meaning"]
    return table(header, map(row, QUERY_COLLECTIONS))


def path_lengths(evaluate: Evaluate, data: Path) -> str:
    runs = {
        name + suffix: evaluate(
            name,
            *["--method", "terms", "--preset", preset, "--meaning", "off"],
            *judged(data, name),
        )
        for suffix, preset in PRESETS.items()
        for name in QUERY_COLLECTIONS
    }
    header = ["collection", "queries", "Terms", "random", "ranked list"]
    header += ["unreachable", "unreachable, random"]
    paper = ["*the paper: TREC*", "50", "5.35", "7.11 (1.33 times, p < 0.001)"]
    paper += ["13.67 (2.56 times, p < 1e-12)", "1.9%", "19.4%"]

    def finding(text: str, holds: Callable[[Figures], bool]) -> str:
        return verdict(text, {name: holds(run) for name, run in runs.items()})

    def is_longer(way: str) -> Callable[[Figures], bool]:
        return lambda run: bool(
            run[way]["path_length"] > run["hierarchy"]["path_length"]
            and run[way]["p_value"] < SIGNIFICANT
        )

    findings = [
        finding("The ranked list is significantly longer", is_longer("ranked_list")),
        finding("Random hierarchies are significantly longer", is_longer("random")),
        finding(
            "Random hierarchies leave more relevant documents unreachable",
            lambda run: run["random"]["unreachable"] > run["hierarchy"]["unreachable"],
        ),
        finding(
            "No more than 1.9% are unreachable",
            lambda run: run["hierarchy"]["unreachable"] <= 0.019,
        ),
    ]
    rows = [paper, *(path_row(name, run) for name, run in runs.items())]
    return f"{table(header, rows)}\n\nThe paper's findings, on this data:\n\n" + "\n".join(findings)


def similarities(evaluate: Evaluate, data: Path) -> str:
    runs = {
        name: {
            method: evaluate(name, *flags, "--categories", data / name / "categories.tsv")
            for method, flags in METHODS.items()
        }
        for name in CATEGORY_COLLECTIONS
    }

    def section(title: str, cell: Callable[[Figures], str], *published: str) -> str:
        sites = zip(["LookSmart", "New Scientist"], published, strict=False)
        rows = [[f"*the paper: {site}*", *figures.split()] for site, figures in sites]
        rows += [[name, *map(cell, by_method.values())] for name, by_method in runs.items()]
        return table([title, *METHODS], rows)

    def similarity(measure: str, kind: str = "similarity") -> Callable[[Figures], float]:
        return lambda run: float(run["comparison"][kind][measure])

    def with_chance(measure: str) -> Callable[[Figures], str]:
        found, chance = similarity(measure), similarity(measure, "by_chance")
        return lambda run: f"{found(run):.2f} ({chance(run):.2f})"

    def finding(text: str, score: Callable[[Figures], float], *order: list[str]) -> str:
        better, worse = order
        holds = {
            name: min(score(run[m]) for m in better) > max(score(run[m]) for m in worse)
            for name, run in runs.items()
        }
        return verdict(text, holds)

    inclusion, information = similarity("inclusion"), similarity("mutual_information")
    direct, by_terms = [COUNTS, EM], [TERMS, WORDS]
    findings = [
        finding("Methods 2 and 3 beat Terms on inclusion", inclusion, direct, [TERMS]),
        finding("They beat method 1 on inclusion", inclusion, direct, [WORDS]),
        finding("They beat both on mutual information", information, direct, by_terms),
        finding("Method 3 beats method 2 on inclusion", inclusion, [EM], [COUNTS]),
        finding(
            "Methods 2 and 3 have a lower generalisation index than Terms",
            lambda run: -run["generalisation"]["index"],
            direct,
            [TERMS],
        ),
    ]
    sections = [
        section(
            "inclusion similarity (by chance)",
            with_chance("inclusion"),
            "0.40 0.46 0.65 0.70",
            "0.30 0.20 0.60 0.60",
        ),
        section(
            "mutual information (by chance)",
            with_chance("mutual_information"),
            "0.30 0.60 0.70 0.70",
            "0.20 0.20 0.65 0.67",
        ),
        section(
            "generalisation index, lower is better",
            lambda run: f"{run['generalisation']['index']:.3f}",
            "20.62 15.2 3.71 3.8",
            "45.2 32.11 11.57 10.87",
        ),
        section("I(T,V) in nats", lambda run: f"{run['top_level_information']:.2f}"),
        section("concepts in a link", lambda run: f"{run['linked']} of {run['concepts']}"),
        "The paper's findings, on this data:",
        "\n".join(findings),
    ]
    return "\n\n".join(sections)


def main(command: Path, data: Path, page: Path) -> None:
    def evaluate(collection: str, *flags: str | Path) -> Figures:
        print(collection, *flags[:4], file=sys.stderr)
        documents = data / collection / "docs.jsonl"
        call = [command, "evaluate", documents, *flags, "--format", "json"]
        figures: Figures = json.loads(subprocess.check_output(call))
        return figures

    text = page.read_text()
    sections = {"rankings": rankings, "path lengths": path_lengths, "similarities": similarities}
    for name, measure in sections.items():
        marks = f"(<!-- {name}: written by ./dev evaluate -->\n).*?(<!-- end -->)"
        before, start, end, after = re.split(marks, text, maxsplit=1, flags=re.DOTALL)
        text = f"{before}{start}\n{measure(evaluate, data)}\n\n{end}{after}"
    page.write_text(text)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
