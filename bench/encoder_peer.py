"""The encoder beside onnxruntime on one core: `encoder_peer.py PROGRAM < texts.json`.

PROGRAM is the `encode` example of topicary-models. Times are processor seconds, without loading.
"""

import json
import resource
import subprocess
import sys
import time
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from minilm import REPOSITORY
from tokenizers import Tokenizer

BATCH = 8
RUNS = 3


def ours(program: str, texts: list[str], kernel: str = "") -> tuple[dict[str, Any], float]:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output = subprocess.check_output([program, "english", kernel], input=json.dumps(texts).encode())
    return json.loads(output), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def theirs(model: str, batches: list[list[list[int]]]) -> tuple[np.ndarray, float]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options)
    vectors = []
    start = time.process_time()
    for batch in batches:
        ids = np.array(batch)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        vectors.append(session.run(None, inputs)[0].mean(axis=1))
    return np.concatenate(vectors), time.process_time() - start


def cosines(some: np.ndarray, others: np.ndarray) -> np.ndarray:
    lengths = np.linalg.norm(some, axis=1) * np.linalg.norm(others, axis=1)
    return (some * others).sum(axis=1) / lengths


def main() -> None:
    program = sys.argv[1]
    tokenizer = Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json"))
    tokenizer.no_padding()
    # Each batch has texts of one length, so that onnxruntime spends nothing on padding.
    by_length: dict[int, list[tuple[str, list[int]]]] = {}
    for text in json.load(sys.stdin):
        ids = tokenizer.encode(text).ids
        by_length.setdefault(len(ids), []).append((text, ids))
    groups = [
        alike[start : start + BATCH]
        for alike in by_length.values()
        for start in range(0, len(alike) - BATCH + 1, BATCH)
    ]
    texts = [text for group in groups for text, _ in group]
    batches = [[ids for _, ids in group] for group in groups]

    quantised = hf_hub_download(REPOSITORY, "onnx/model_quantized.onnx")
    exact, _ = theirs(hf_hub_download(REPOSITORY, "onnx/model.onnx"), batches)
    runs = [theirs(quantised, batches) for _ in range(RUNS)]
    found, _ = ours(program, texts)
    loading = min(ours(program, [])[1] for _ in range(RUNS))
    near = cosines(np.array(found["vectors"], dtype=float), exact)
    report = {
        "texts": texts,
        "batches": batches,
        "model": quantised,
        "sameTokens": found["tokens"] == [ids for batch in batches for ids in batch],
        "cosine": {"mean": near.mean(), "least": near.min()},
        "peerCosine": float(cosines(runs[0][0], exact).mean()),
        "peerSeconds": min(seconds for _, seconds in runs),
        "seconds": {
            kernel: min(ours(program, texts, kernel)[1] for _ in range(RUNS)) - loading
            for kernel in found["kernels"][1:]
        },
    }
    json.dump(report, sys.stdout)


if __name__ == "__main__":
    main()
