"""Measures sorting into given categories: python bench/sorting.py COMMAND DATA [COLLECTION...].

DATA has a folder for each collection, with docs.jsonl and categories.tsv. Flags after `--` go to
the command. Accuracy is that of the main concept on the rows that had no code, and "none" is wrong.
"""

import csv
import io
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

Document = dict[str, str]

COLLECTIONS = ["banking", "clinc", "ohsumed", "newsgroups-2k", "bbc", "stackoverflow", "survey"]
# Its second level divides only one of its five sections.
BY_TOP_LEVEL = {"bbc"}
SURE = 0.9
LEFT_OUT = 5
UNRELATED = ["Volcanoes", "Beekeeping", "Knitting", "Roman pottery", "Tenancy disputes"]


class Trial:
    """One collection, and a folder for the files that the command is given."""

    def __init__(self, command: list[str], folder: Path, scratch: Path) -> None:
        self.command, self.scratch = command, scratch
        lines = (folder / "docs.jsonl").read_text().splitlines()
        self.documents: list[Document] = [json.loads(line) for line in lines]
        rows = [line.split("\t") for line in (folder / "categories.tsv").read_text().splitlines()]
        self.truth = {row[0]: row[1 if folder.name in BY_TOP_LEVEL else -1] for row in rows}
        self.names = sorted(set(self.truth.values()))
        random.Random(1).shuffle(self.documents)

    def write(self, name: str, lines: list[str]) -> str:
        (self.scratch / name).write_text("".join(f"{line}\n" for line in lines))
        return str(self.scratch / name)

    def source(self, name: str, documents: list[Document], coded: set[str]) -> str:
        records = [
            {**it, "code": self.truth[it["id"]] if it["id"] in coded else ""} for it in documents
        ]
        return self.write(name, [json.dumps(record) for record in records])

    def build(self, *arguments: str) -> str:
        command = [self.command[0], "build", *arguments, *self.command[1:]]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def rows(self, *arguments: str) -> list[dict[str, str]]:
        text = self.build(*arguments, "--format", "rows-csv").removeprefix("\ufeff")
        return list(csv.DictReader(io.StringIO(text, newline="")))

    def score(self, coded: set[str]) -> str:
        """Accuracy, then the share of rows that are marked sure and how many of those are right."""
        source = self.source("all.jsonl", self.documents, coded)
        names = self.write("names.txt", self.names)
        flags = ["--learn-from", "code"] if coded else ["--sort-into", names]
        rows = [row for row in self.rows(source, *flags) if row["id"] not in coded]
        right = [row["Main concept"] == self.truth[row["id"]] for row in rows]
        sure = [right[at] for at, row in enumerate(rows) if float(row["Confidence"] or 0) >= SURE]
        honesty = f"{share(sure):.2f} of {len(sure) / len(rows):.0%}" if sure else "none"
        return f"{share(right):.3f} ({honesty})"

    def left_out(self, names: list[str]) -> str:
        """Of the documents whose category is not among the names, the share that is put in none."""
        source = self.source("all.jsonl", self.documents, set())
        rows = self.rows(source, "--sort-into", self.write("names.txt", names))
        lacking = [row for row in rows if self.truth[row["id"]] not in names]
        return f"{share([row['Main concept'] not in names for row in lacking]):.0%}"

    def five_each(self) -> set[str]:
        members = defaultdict(list)
        for document in self.documents:
            members[self.truth[document["id"]]].append(document["id"])
        return {one for ids in members.values() for one in ids[: min(5, len(ids) // 2)]}

    def four_fifths(self) -> set[str]:
        return {document["id"] for document in self.documents[: len(self.documents) * 4 // 5]}

    def offers(self, seed: int) -> str:
        """Half the documents, less five categories, are coded. All the others are then added."""
        left_out = set(random.Random(seed).sample(self.names, LEFT_OUT))
        first = [it for it in self.documents[::2] if self.truth[it["id"]] not in left_out]
        known = {it["id"] for it in first}
        second = [it for it in self.documents if it["id"] not in known]
        project = str(self.scratch / f"{seed}.topicary")
        source = self.source("first.jsonl", first, known)
        self.build(source, "--learn-from", "code", "--save-project", project)
        added = self.source("second.jsonl", second, set())
        nodes = json.loads(self.build(project, added, "--format", "json"))["nodes"]
        offered = [node["id"] for node in nodes if node["key"] == "new:"]
        groups = [node["documents"] for node in nodes if set(node["parents"]) & set(offered)]
        found, wrong = set(), 0
        for group in groups:
            name, count = Counter(self.truth[one] for one in group).most_common(1)[0]
            if name in left_out and 2 * count > len(group):
                found.add(name)
            else:
                wrong += 1
        return f"{len(found)} ({wrong} others)"


def share(flags: list[bool]) -> float:
    return sum(flags) / len(flags)


def main() -> None:
    end = [*sys.argv, "--"].index("--")
    (command, data, *names), flags = sys.argv[1:end], sys.argv[end + 1 :]
    csv.field_size_limit(sys.maxsize)
    headings = ["", "names alone", "five examples each", "80% coded", "new subjects offered"]
    headings += ["left out by three names", "left out by an unrelated list"]
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for name in names or COLLECTIONS:
        with tempfile.TemporaryDirectory() as scratch:
            trial = Trial([command, *flags], Path(data) / name, Path(scratch))
            scores = [
                trial.score(coded) for coded in (set(), trial.five_each(), trial.four_fifths())
            ]
            has_many = len(trial.names) >= 10 * LEFT_OUT
            offers = ", ".join(trial.offers(seed) for seed in range(3)) if has_many else ""
            few = random.Random(1).sample(trial.names, 3)
            cells = [name, *scores, offers, trial.left_out(few), trial.left_out(UNRELATED)]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
