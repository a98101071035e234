"""Runs the quantised encoder, so that the heads are trained on the vectors that they will get in the product."""

from pathlib import Path

import numpy as np
import onnxruntime
import torch
from torch import Tensor

from encoder import HEAD_COUNT, LAYER_COUNT, Encoder, create_attention_mask, pool_spans
from examples import Batch, build_batch, collect_labels, create_batches
from export import build_encoder_graph
from pretrained import WordTokenizer

CACHE_BATCH_SIZE = 32


def save_atomically(value: object, path: Path) -> None:
    torch.save(value, path.with_suffix(".partial"))
    path.with_suffix(".partial").replace(path)


class QuantisedEncoder:
    def __init__(self, encoder: Encoder, tokenizer: WordTokenizer) -> None:
        self.encoder, self.tokenizer = encoder, tokenizer
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        self.session = onnxruntime.InferenceSession(build_encoder_graph(encoder), options)
        self.past = np.zeros((2 * LAYER_COUNT, HEAD_COUNT, 0, encoder.size // HEAD_COUNT), np.float32)

    @torch.no_grad()
    def encode_tokens(self, tokens: Tensor) -> Tensor:
        mask = torch.where(create_attention_mask(tokens), 0.0, -1e4)
        inputs = {
            "embeddings": self.encoder.embed_tokens(tokens).numpy(),
            "mask": mask.numpy(),
            "past": self.past,
        }
        return torch.from_numpy(self.session.run(["hidden"], inputs)[0])

    def encode_batch(self, examples: list[dict]) -> Batch:
        batch = build_batch(examples, self.tokenizer)
        hidden = torch.zeros(*batch["tokens"].shape[:2], self.encoder.size)
        for index, padded in enumerate(batch["tokens"]):
            tokens = padded[padded[:, 2] >= 0]
            hidden[index, : len(tokens)] = self.encode_tokens(tokens)
        pooled = pool_spans(hidden, batch)
        return {
            name: column.half() if column.is_floating_point() else column for name, column in pooled.items()
        }

    def cache_shard(self, examples: list[dict], path: Path) -> list[list[Batch]]:
        """Returns the pooled training and held-out batches of a shard. Only their vectors come from the cache at `path`."""
        parts = [
            create_batches(
                [example for example in examples if example["isHeldOut"] == flag], CACHE_BATCH_SIZE
            )
            for flag in (False, True)
        ]
        if not path.exists():
            save_atomically([[self.encode_batch(batch) for batch in part] for part in parts], path)
            print(f"Encoded {path.name}", flush=True)
        return [
            [cached | collect_labels(batch) for cached, batch in zip(cached_part, part)]
            for cached_part, part in zip(torch.load(path), parts)
        ]
