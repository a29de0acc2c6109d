"""GPT-2's next-token probabilities, in NumPy. It runs only when a table is made."""

from typing import TypeAlias

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

MODEL = "openai-community/gpt2"
LAYERS = HEADS = 12

Floats: TypeAlias = NDArray[np.float32]


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


class Gpt2:
    def __init__(self) -> None:
        self.weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
        self.tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))

    def tokens(self) -> list[str]:
        return [self.tokenizer.decode([at]) for at in range(self.tokenizer.get_vocab_size())]

    def next_token(self, prompts: list[str], among: list[int]) -> Floats:
        """For prompts of equally many tokens, how likely each token of `among` is to follow."""
        ids = np.array([self.tokenizer.encode("<|endoftext|>" + text).ids for text in prompts])
        count, length = ids.shape
        embedding = self.weights["wte.weight"]
        state = (embedding[ids] + self.weights["wpe.weight"][:length]).reshape(count * length, -1)
        for layer in range(LAYERS):
            state = state + self._attend(state, f"h.{layer}", length)
            inner = self._linear(self._norm(state, f"h.{layer}.ln_2"), f"h.{layer}.mlp.c_fc")
            inner *= 0.5 + 0.5 * np.tanh(0.7978846 * inner * (1 + 0.044715 * inner * inner))
            state = state + self._linear(inner, f"h.{layer}.mlp.c_proj")
        return softmax(self._norm(state[length - 1 :: length], "ln_f") @ embedding[among].T)

    def _attend(self, state: Floats, layer: str, length: int) -> Floats:
        mixed = self._linear(self._norm(state, f"{layer}.ln_1"), f"{layer}.attn.c_attn")
        query, key, value = mixed.reshape(-1, length, 3, HEADS, 64).transpose(2, 0, 3, 1, 4)
        future = np.triu(np.full((length, length), -1e9, np.float32), 1)
        attended = softmax(query @ key.swapaxes(2, 3) / 8 + future) @ value
        return self._linear(attended.swapaxes(1, 2).reshape(state.shape), f"{layer}.attn.c_proj")

    def _linear(self, state: Floats, name: str) -> Floats:
        return state @ self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def _norm(self, state: Floats, name: str) -> Floats:
        centred = state - state.mean(axis=-1, keepdims=True)
        scaled = centred / np.sqrt(state.var(axis=-1, keepdims=True) + 1e-5)
        return scaled * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]
