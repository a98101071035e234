"""Trains the rows and the fit head on the cached vectors of the frozen encoder."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from examples import Batch
from network import ROW_SIZE, Heads

#: The L2 penalties of a row's vector and of its bias.
VECTOR_PENALTY, BIAS_PENALTY = 15.0, 1.0
#: The projection scales each axis by its variance to this power: -0.5 would whiten it fully.
VARIANCE_EXPONENT = -0.35
EPOCH_COUNT = 6
BATCHES_PER_STEP = 24
ATTRIBUTE_COUNT = 32
#: The first attributes, a row's kind and word class, have a shared vector each.
SHARED_ATTRIBUTE_COUNT = 11


def merge_batches(batches: list[Batch]) -> Batch:
    """Concatenates pooled batches, and shifts the indexes by which items refer to each other."""
    shifted, sense_count, option_count = [], 0, 0
    for batch in batches:
        offsets = {"sense_first": sense_count, "listing": torch.tensor([option_count, sense_count])}
        shifted.append(batch | {name: batch[name] + offset for name, offset in offsets.items()})
        sense_count, option_count = (
            sense_count + len(batch["sense_row"]),
            option_count + len(batch["option_row"]),
        )
    merged = {name: torch.cat([batch[name] for batch in shifted]) for name in batches[0]}
    return {name: column.float() if column.is_floating_point() else column for name, column in merged.items()}


def select_labelled(batch: Batch) -> Batch:
    """Returns the options that have a label, and the senses of the entries that have a label or such an option."""
    is_option_kept = batch["option_weight"] > 0
    listing = batch["listing"][is_option_kept[batch["listing"][:, 0]]]
    used_senses = torch.cat([batch["sense_target"].nonzero()[:, 0], listing[:, 1]])
    is_sense_kept = torch.isin(batch["sense_first"], batch["sense_first"][used_senses])
    option_indexes, sense_indexes = is_option_kept.cumsum(0) - 1, is_sense_kept.cumsum(0) - 1
    selected = {
        name: column[is_sense_kept if name.startswith("sense") else is_option_kept]
        for name, column in batch.items()
        if name != "listing"
    }
    return selected | {
        "sense_first": sense_indexes[selected["sense_first"]],
        "listing": torch.stack([option_indexes[listing[:, 0]], sense_indexes[listing[:, 1]]], 1),
    }


def average_by_row(vectors: Tensor, rows: Tensor, row_count: int) -> Tensor:
    counts = torch.bincount(rows, minlength=row_count).clamp(min=1)
    return vectors.new_zeros(row_count, vectors.shape[1]).index_add(0, rows, vectors) / counts[:, None]


@torch.no_grad()
def fit_projection(heads: Heads, data: Batch) -> None:
    """Sets both query projections to the main axes along which the vectors of one entry vary."""
    firsts = data["sense_first"].unique()
    spans, entries = data["sense_span"][firsts], data["sense_row"][firsts]
    deviations = spans - average_by_row(spans, entries, int(entries.max()) + 1)[entries]
    scales = deviations.std(0)
    variances, axes = torch.linalg.eigh((deviations / scales).T.cov())
    weight = (axes[:, -ROW_SIZE:] * variances[-ROW_SIZE:] ** VARIANCE_EXPONENT).T / scales
    weight /= (deviations @ weight.T).std()
    for query in (heads.sense_query, heads.option_query):
        query.load_state_dict({"weight": weight, "bias": -weight @ spans.mean(0)})
        query.requires_grad_(False)


class CentredRows(nn.Module):
    """Row weights that act on a query's deviation from the row's mean query, which suits an L2 penalty.

    Rows with the same attributes also share a vector, and each row has a prior bias predicted from its text.
    """

    def __init__(self, heads: Heads, data: Batch, row_features: Tensor) -> None:
        super().__init__()
        row_count = len(row_features)
        queries = torch.cat([heads.sense_query(data["sense_span"]), heads.option_query(data["option_span"])])
        self.means = average_by_row(queries, torch.cat([data["sense_row"], data["option_row"]]), row_count)
        self.features, self.attributes = (
            row_features,
            row_features[:, -ATTRIBUTE_COUNT:][:, :SHARED_ATTRIBUTE_COUNT],
        )
        self.vectors, self.biases = (
            nn.Parameter(torch.zeros(row_count, ROW_SIZE)),
            nn.Parameter(torch.zeros(row_count)),
        )
        self.shared_vectors = nn.Parameter(torch.zeros(SHARED_ATTRIBUTE_COUNT, ROW_SIZE))
        self.prior = nn.Sequential(
            nn.Dropout(0.15), nn.Linear(row_features.shape[1], 64), nn.GELU(), nn.Linear(64, 1)
        )

    def forward(self, indexes: Tensor) -> Tensor:
        distinct, inverse = indexes.unique(return_inverse=True)
        vectors = self.vectors[distinct]
        biases = (
            self.biases[distinct]
            + self.prior(self.features[distinct])[:, 0]
            - (vectors * self.means[distinct]).sum(1)
        )
        vectors = vectors + 0.1 * self.attributes[distinct] @ self.shared_vectors
        return functional.embedding(inverse, torch.cat([vectors, biases[:, None]], 1))


def train_heads(heads: Heads, batches: list[Batch], sentence_count: int, row_features: Tensor) -> None:
    data = merge_batches(batches)
    fit_projection(heads, data)
    rows = heads.rows = CentredRows(heads, data, row_features)
    fit_parameters = [parameter for name, parameter in heads.named_parameters() if name.startswith("fit_")]
    groups = [
        {"params": [rows.vectors], "lr": 1e-2, "weight_decay": VECTOR_PENALTY / sentence_count},
        {"params": [rows.biases], "lr": 4e-2, "weight_decay": BIAS_PENALTY / sentence_count},
        {"params": [heads.scalars, rows.shared_vectors], "lr": 1e-2},
        {"params": [*rows.prior.parameters(), *fit_parameters], "lr": 2e-3, "weight_decay": 1e-3},
    ]
    optimizer = torch.optim.Adam(groups, fused=True)
    steps = [
        indexes
        for _ in range(EPOCH_COUNT)
        for indexes in torch.randperm(len(batches)).split(BATCHES_PER_STEP)
    ]
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.01, len(steps))
    for indexes in steps:
        loss = heads.compute_loss(merge_batches([batches[index] for index in indexes]), (0.5, 0.5, 0.5))
        (loss * len(batches) / (len(indexes) * sentence_count)).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    heads.eval()
