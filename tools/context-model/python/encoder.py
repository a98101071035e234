"""The first layers of a BERT encoder, which read a sentence with its options appended."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from examples import FEATURE_COUNT, Batch

LAYER_COUNT = 4
HEAD_COUNT = 12
MAX_POSITION = 511
LAYER_NORM_EPSILON = 1e-12


def create_attention_mask(tokens: Tensor) -> Tensor:
    """Each token attends to group 0, which is the sentence, and to its own group."""
    groups = tokens[..., 2]
    return (groups[..., None, :] == 0) | (groups[..., None, :] == groups[..., :, None])


def pool_spans(hidden: Tensor, batch: Batch) -> Batch:
    """Returns `batch` without its tokens, and with the mean vector of each token range in place of the range."""
    prefix_sums = functional.pad(hidden.cumsum(1), (0, 0, 1, 0))
    pooled = {name: column for name, column in batch.items() if name != "tokens"}
    for name in ("sense_span", "option_span", "option_appended"):
        sentences, starts, ends = batch[name].T
        pooled[name] = (prefix_sums[sentences, ends] - prefix_sums[sentences, starts]) / (ends - starts)[
            :, None
        ]
    return pooled


class EncoderLayer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], prefix: str) -> None:
        super().__init__()

        def load(module_type: type, *names: str) -> nn.Module:
            state = {
                key: torch.cat([weights[f"{prefix}.{name}.{key}"] for name in names])
                for key in ("weight", "bias")
            }
            shape = state["weight"].shape
            module = (
                nn.Linear(shape[1], shape[0])
                if module_type is nn.Linear
                else nn.LayerNorm(shape[0], LAYER_NORM_EPSILON)
            )
            module.load_state_dict(state)
            return module

        self.projection = load(nn.Linear, *(f"attention.self.{name}" for name in ("query", "key", "value")))
        self.attention_output = load(nn.Linear, "attention.output.dense")
        self.attention_norm = load(nn.LayerNorm, "attention.output.LayerNorm")
        self.expansion = load(nn.Linear, "intermediate.dense")
        self.contraction = load(nn.Linear, "output.dense")
        self.output_norm = load(nn.LayerNorm, "output.LayerNorm")

    def forward(self, hidden: Tensor, mask: Tensor) -> Tensor:
        query, key, value = self.projection(hidden).unflatten(2, (3, HEAD_COUNT, -1)).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)
        hidden = self.attention_norm(hidden + self.attention_output(attended))
        return self.output_norm(hidden + self.contraction(functional.gelu(self.expansion(hidden))))


class Encoder(nn.Module):
    def __init__(self, weights: dict[str, Tensor]) -> None:
        super().__init__()
        words = weights["embeddings.word_embeddings.weight"]
        positions = weights["embeddings.position_embeddings.weight"]
        positions = positions + weights["embeddings.token_type_embeddings.weight"][0]
        self.size = words.shape[1]
        self.words = nn.Embedding.from_pretrained(words)
        self.positions = nn.Embedding.from_pretrained(positions, freeze=False)
        self.features = nn.Embedding.from_pretrained(
            torch.zeros(FEATURE_COUNT, self.size), freeze=False, padding_idx=0
        )
        self.norm = nn.LayerNorm(self.size, LAYER_NORM_EPSILON)
        self.norm.load_state_dict({key: weights[f"embeddings.LayerNorm.{key}"] for key in ("weight", "bias")})
        self.layers = nn.ModuleList(
            EncoderLayer(weights, f"encoder.layer.{index}") for index in range(LAYER_COUNT)
        )

    def embed_tokens(self, tokens: Tensor) -> Tensor:
        positions = self.positions(tokens[..., 1].clamp(max=MAX_POSITION))
        return self.words(tokens[..., 0]) + positions + self.features(tokens[..., 3:]).sum(-2)

    def forward(self, tokens: Tensor) -> Tensor:
        hidden, mask = self.norm(self.embed_tokens(tokens)), create_attention_mask(tokens)[:, None]
        for layer in self.layers:
            hidden = layer(hidden, mask)
        return hidden
