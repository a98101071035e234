"""The heads that choose senses and score replacements from pooled encoder vectors."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from examples import Batch

ROW_SIZE = 96
FIT_SIZE = 128
MIN_SENSE_PROBABILITY = 1e-3


class TextRows(nn.Module):
    """Computes each row from its text and attributes alone. It serves while the encoder is fine-tuned."""

    def __init__(self, row_features: Tensor) -> None:
        super().__init__()
        self.features = row_features
        self.layers = nn.Sequential(
            nn.Linear(row_features.shape[1], 192), nn.GELU(), nn.Linear(192, ROW_SIZE + 1)
        )

    def forward(self, indexes: Tensor) -> Tensor:
        return self.layers(self.features[indexes])


class Heads(nn.Module):
    """`rows` maps the index of a sense or replacement to its vector, with its bias as the last element."""

    def __init__(self, size: int, rows: nn.Module) -> None:
        super().__init__()
        self.rows = rows
        self.sense_query, self.option_query = nn.Linear(size, ROW_SIZE), nn.Linear(size, ROW_SIZE)
        self.fit_span, self.fit_option = nn.Linear(size, FIT_SIZE), nn.Linear(size, FIT_SIZE)
        self.fit_output = nn.Linear(FIT_SIZE, 2)
        #: The weights of a tag match in a sense's logit, and of log p(sense) in an option's.
        self.scalars = nn.Parameter(torch.tensor([2.0, 0.7]))

    def score_rows(self, queries: Tensor, indexes: Tensor) -> Tensor:
        rows = self.rows(indexes)
        return (rows[:, :-1] * queries).sum(1) + rows[:, -1]

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Returns each sense's log probability, and each option's logits: by its row, by row and fit, by fit alone."""
        logits = self.score_rows(self.sense_query(batch["sense_span"]), batch["sense_row"])
        logits = (logits + self.scalars[0] * batch["sense_tag_match"] - 30 * batch["sense_is_masked"]).clamp(
            -30, 30
        )
        totals = torch.zeros_like(logits).index_add(0, batch["sense_first"], logits.exp())
        log_probabilities = logits - totals[batch["sense_first"]].log()

        option_indexes, sense_indexes = batch["listing"].T
        row_logits = self.score_rows(self.option_query(batch["option_span"]), batch["option_row"])
        sense_mass = torch.zeros_like(row_logits).index_add(
            0, option_indexes, log_probabilities[sense_indexes].exp()
        )
        row_logits = (
            row_logits
            + self.scalars[1] * (sense_mass + MIN_SENSE_PROBABILITY).log() * batch["option_is_listed"]
        )
        fit = self.fit_output(
            functional.relu(self.fit_span(batch["option_span"]) + self.fit_option(batch["option_appended"]))
        )
        return log_probabilities, torch.stack([row_logits, row_logits + fit[:, 0], fit[:, 1]], 1)

    def compute_loss(self, batch: Batch, logit_weights: tuple[float, float, float]) -> Tensor:
        """Returns the summed cross-entropy of the senses, and of the three option logits by `logit_weights`."""
        log_probabilities, logits = self(batch)
        targets = batch["option_target"][:, None].expand_as(logits)
        losses = functional.binary_cross_entropy_with_logits(
            logits, targets, reduction="none"
        ) @ torch.tensor(logit_weights)
        return losses @ batch["option_weight"] - log_probabilities @ batch["sense_target"]
