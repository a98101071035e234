"""Trains the head that scores restructurings from hashed features and the vectors of a few anchor tokens."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

#: src/context/model-file.ts has the same value.
FEATURE_COUNT = 1 << 14
HIDDEN_SIZE = 48
EPOCH_COUNT = 6
BATCH_SIZE = 128
FEATURE_DROPOUT, VECTOR_DROPOUT = 0.3, 0.4
REPORTED_THRESHOLDS = (0.5, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95)

#: Columns with a row for each plan. `features` is padded with FEATURE_COUNT.
Plans = dict[str, Tensor]


class PlanHead(nn.Module):
    def __init__(self, input_size: int) -> None:
        super().__init__()
        self.features = nn.EmbeddingBag.from_pretrained(
            torch.zeros(FEATURE_COUNT + 1, HIDDEN_SIZE), freeze=False, mode="sum", padding_idx=FEATURE_COUNT
        )
        self.anchors, self.output = nn.Linear(input_size, HIDDEN_SIZE), nn.Linear(HIDDEN_SIZE, 1)

    def forward(self, plans: Plans) -> Tensor:
        weights = functional.dropout(torch.ones(plans["features"].shape), FEATURE_DROPOUT, self.training)
        vectors = functional.dropout(plans["vectors"].float(), VECTOR_DROPOUT, self.training)
        hidden = self.features(plans["features"], per_sample_weights=weights) + self.anchors(vectors)
        return self.output(functional.relu(hidden))[:, 0]


def pool_words(hidden: Tensor, offsets: list[int]) -> Tensor:
    return torch.stack([hidden[start:end].mean(0) for start, end in pairwise(offsets)]).half()


def collect_plans(examples: list[dict], get_word_vectors: Callable[[dict], Tensor]) -> Plans:
    columns = defaultdict(list)
    for example in examples:
        vectors = get_word_vectors(example)
        for plan in example["plans"]:
            columns["vectors"].append(vectors[plan["anchors"]].flatten())
            columns["features"].append(torch.tensor(plan["features"]))
            columns["targets"].append(plan["target"])
    return {
        "vectors": torch.stack(columns["vectors"]),
        "features": nn.utils.rnn.pad_sequence(columns["features"], True, FEATURE_COUNT),
        "targets": torch.tensor(columns["targets"], dtype=torch.float),
    }


def train_plan_head(plans: Plans) -> PlanHead:
    head = PlanHead(plans["vectors"].shape[1])
    groups = [
        {"params": head.features.parameters(), "lr": 2e-3, "weight_decay": 0.3},
        {"params": head.anchors.parameters(), "lr": 7e-4, "weight_decay": 1.0},
        {"params": head.output.parameters(), "lr": 2e-3, "weight_decay": 0.1},
    ]
    optimizer = torch.optim.AdamW(groups, fused=True)
    steps = [
        step for _ in range(EPOCH_COUNT) for step in torch.randperm(len(plans["targets"])).split(BATCH_SIZE)
    ]
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.01, len(steps))
    for indexes in steps:
        batch = {name: column[indexes] for name, column in plans.items()}
        functional.binary_cross_entropy_with_logits(head(batch), *batch["targets"].T).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    return head.eval()


@torch.no_grad()
def report_plan_accuracy(head: PlanHead, plans: Plans) -> None:
    """Prints, for each threshold, the share of right plans that pass it and the share of passing plans that are right."""
    probabilities, is_right = head(plans).sigmoid(), plans["targets"][:, 0]
    for threshold in REPORTED_THRESHOLDS:
        passing = is_right[probabilities >= threshold]
        print(
            f"Held-out plans: threshold {threshold}, recall {passing.sum() / is_right.sum():.3f},"
            f" precision {passing.mean():.3f} of {len(passing)}"
        )
