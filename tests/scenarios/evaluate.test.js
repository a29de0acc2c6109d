import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { collection, scratch, toJsonl, topicary } from "../harness/index.js";

const RECORDS = collection({ size: 90, seed: 1 });
const rows = (cells, separator) => RECORDS.map((one) => cells(one).join(separator)).join("\n");
const folder = scratch({
  "records.jsonl": toJsonl(RECORDS),
  "categories.tsv": rows(({ id, topic, subtopic }) => [id, topic, subtopic], "\t"),
  "categories.csv": `id;topic;subtopic\n${rows((one) => [one.id, one.topic, one.subtopic], ";")}`,
  "strangers.tsv": "nobody\tmusic\n",
  "queries.jsonl": toJsonl([
    { id: "jazz", text: 'What about "unheard of" jazz -music?' },
    { id: "wheat", text: "agriculture" },
    { id: "opera", text: "zeppelin" },
  ]),
  "qrels.tsv": rows(({ id, subtopic }) => [subtopic, id, 1], "\t"),
  "trec.txt": `${rows(({ id, subtopic }) => [subtopic, 0, id, 2], " ")}\nwheat 0 doc-1-8 0`,
  ...Object.fromEntries(
    RECORDS.map((one) => [`tree/${one.topic}/${one.subtopic}/${one.id}.txt`, one.text]),
  ),
});
const evaluate = (...args) => topicary(["evaluate", ...args, "--method", "terms"], { cwd: folder });
const figures = (...args) => JSON.parse(evaluate(...args, "--format", "json"));

test("a category file, in any dialect, and the same fields give the same comparison", () => {
  const expected = figures("records.jsonl", "--categories", "categories.tsv");
  assert.deepEqual(figures("records.jsonl", "--categories", "categories.csv"), expected);
  assert.deepEqual(figures("records.jsonl", "--fields", "topic,subtopic"), expected);
  const { documents, similarity, by_chance: chance, matches } = expected.comparison;
  assert.deepEqual([documents, matches.length], [90, 5 + 15]);
  assert.ok(similarity.inclusion > chance.inclusion + 0.2);
});

test("the input's own folders are the reference by default", () => {
  const text = evaluate(join(folder, "tree"));
  assert.match(text, /^inclusion similarity +0\.\d+ +\(by chance 0\.\d+\)$/m);
  assert.match(text, /^music > jazz \(6\): 6 in jazz \(6\)$/m);
});

test("path lengths are over the queries that match, read as plain words", () => {
  const lengths = figures("records.jsonl", "--queries", "queries.jsonl", "--qrels", "qrels.tsv");
  assert.equal(lengths.queries, 2);
  assert.equal(lengths.ranked_list.unreachable, 0);
  const trec = figures("records.jsonl", "--queries", "queries.jsonl", "--qrels", "trec.txt");
  assert.deepEqual(trec, lengths);
});

test("a reference that fits no document is refused with the cause", () => {
  const refused = (pattern, ...args) =>
    assert.throws(() => evaluate("records.jsonl", ...args), pattern);
  refused(/No row of strangers.tsv has a document's id/, "--categories", "strangers.tsv");
  refused(/Cannot read missing.tsv/, "--categories", "missing.tsv");
  refused(/No document has a field named “genre”/, "--fields", "genre");
  refused(/folders hold no categories/, "--folders");
});
