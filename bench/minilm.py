"""all-MiniLM-L6-v2 as it is published, in onnxruntime."""

from collections.abc import Callable

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MOST_TOKENS = 256


def load() -> Callable[[list[str]], np.ndarray]:
    """A function from one batch of texts to their unit vectors."""
    tokenizer = Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json"))
    tokenizer.enable_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    session = onnxruntime.InferenceSession(hf_hub_download(REPOSITORY, "onnx/model.onnx"))

    def embed(texts: list[str]) -> np.ndarray:
        batch = tokenizer.encode_batch(texts)
        ids = np.array([it.ids for it in batch])
        mask = np.array([it.attention_mask for it in batch])
        feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        pooled = (session.run(None, feed)[0] * mask[..., None]).sum(axis=1)
        return pooled / np.linalg.norm(pooled, axis=1, keepdims=True)

    return embed
