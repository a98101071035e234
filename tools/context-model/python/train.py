"""Fine-tunes the encoder, caches its vectors of the labelled spans, and trains the heads on those.

Each stage keeps its progress in the work directory, so an interrupted run resumes there.
"""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from encoder import Encoder, pool_spans
from examples import (
    Batch,
    build_batch,
    create_batches,
    list_options,
    read_examples,
    read_json_lines,
    tokenize_sentence,
)
from export import export_network
from heads import ATTRIBUTE_COUNT, merge_batches, select_labelled, train_heads
from network import Heads, TextRows
from plans import PlanHead, collect_plans, pool_words, report_plan_accuracy, train_plan_head
from pretrained import WordTokenizer, load_weights
from vectors import QuantisedEncoder, save_atomically

FINE_TUNING_BATCH_SIZE = 12
MAX_FINE_TUNING_WORDS = 22
CHECKPOINT_INTERVAL_STEPS = 100
MIN_PREDICTED_PROBABILITY = 0.5


def compute_row_features(rows: list[dict], encoder: Encoder, tokenizer: WordTokenizer) -> Tensor:
    """Returns, for each row, the mean word embeddings of its text and of its headword, and its one-hot attributes."""

    def embed_field(field: str) -> Tensor:
        encodings = tokenizer.tokenizer.encode_batch([row[field] for row in rows], add_special_tokens=False)
        ids = torch.tensor([piece for encoding in encodings for piece in encoding.ids])
        offsets = torch.tensor([0] + [len(encoding.ids) for encoding in encodings[:-1]]).cumsum(0)
        return 4 * functional.normalize(functional.embedding_bag(ids, encoder.words.weight, offsets))

    attributes = functional.one_hot(torch.tensor([row["attributes"] for row in rows]), ATTRIBUTE_COUNT).sum(1)
    return torch.cat([embed_field("text"), embed_field("headword"), 2.0 * attributes], 1)


def select_fine_tuning_examples(examples: list[dict]) -> list[dict]:
    """Returns the short training sentences, which cost least to learn from, with only their labelled options."""
    short = [
        example
        for example in examples
        if not example["isHeldOut"] and len(example["words"]) <= MAX_FINE_TUNING_WORDS
    ]
    labelled = [
        example | {"options": [option for option in example["options"] if option["target"][1]]}
        for example in short
    ]
    return [example for example in labelled if example["options"]]


def fine_tune(
    encoder: Encoder, heads: Heads, examples: list[dict], tokenizer: WordTokenizer, checkpoint: Path
) -> None:
    batches = create_batches(examples, FINE_TUNING_BATCH_SIZE)
    pretrained = [
        parameter for name, parameter in encoder.named_parameters() if not name.startswith("features")
    ]
    groups = [
        {"params": pretrained, "lr": 1.5e-4},
        {"params": [encoder.features.weight, *heads.parameters()], "lr": 5e-4},
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.99), eps=1e-6, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.05 * len(batches)), 1.001 - step / len(batches))
    )
    stateful = (encoder, heads, optimizer, schedule)
    for item, state in zip(stateful, torch.load(checkpoint) if checkpoint.exists() else []):
        item.load_state_dict(state)
    for batch_examples in batches[schedule.last_epoch :]:
        batch = build_batch(batch_examples, tokenizer)
        loss = heads.compute_loss(pool_spans(encoder(batch["tokens"]), batch), (0.3, 0.3, 1.0)) / len(
            batch_examples
        )
        loss.backward()
        torch.nn.utils.clip_grad_norm_([*encoder.parameters(), *heads.parameters()], 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        if schedule.last_epoch % CHECKPOINT_INTERVAL_STEPS == 0 or schedule.last_epoch == len(batches):
            save_atomically([item.state_dict() for item in stateful], checkpoint)
            print(f"Fine-tuning: step {schedule.last_epoch} of {len(batches)}", flush=True)


@torch.no_grad()
def report_accuracy(heads: Heads, data: Batch) -> None:
    """Prints the sense accuracy, and the AUC of each option logit."""
    log_probabilities, logits = heads(data)
    maxima = torch.full_like(log_probabilities, -99).scatter_reduce(
        0, data["sense_first"], log_probabilities, "amax"
    )
    accuracy = (log_probabilities == maxima[data["sense_first"]])[data["sense_target"] == 1].float().mean()
    ranks, is_good = logits.argsort(0).argsort(0).float(), data["option_target"] == 1
    areas = (ranks[is_good].mean(0) - (is_good.sum() - 1) / 2) / (~is_good).sum()
    print(
        f"Held out: sense accuracy {accuracy:.4f}; AUC {areas.numpy().round(4)} on {len(ranks)} options",
        flush=True,
    )


@torch.no_grad()
def predict_choices(heads: Heads, batches: list[Batch], options: list[dict], rows: list[dict]) -> list[dict]:
    """Returns the likeliest option of each span of a shard, if it is plausible and has no label."""
    data = merge_batches(batches)
    best_by_span = {}
    for probability, index in sorted(
        zip(heads(data)[1][:, 1].sigmoid().tolist(), data["option_index"].tolist())
    ):
        best_by_span[tuple(options[index]["key"].split(" ", 3)[:3])] = (probability, options[index])
    return [
        {
            "key": option["key"],
            "rowKey": rows[option["row"]]["key"],
            "probability": probability,
            "inflected": option["inflected"],
        }
        for _, (probability, option) in sorted(best_by_span.items())
        if probability >= MIN_PREDICTED_PROBABILITY and not option["target"][1]
    ]


def fit_plan_head(quantised: QuantisedEncoder, directory: Path) -> PlanHead:
    path = directory / "plan-vectors.pt"
    vectors_by_hash = torch.load(path) if path.exists() else {}
    examples = read_json_lines(directory / "plans.jsonl")
    for example in examples:
        if example["hash"] not in vectors_by_hash:
            tokens, offsets = tokenize_sentence(example, quantised.tokenizer)
            vectors_by_hash[example["hash"]] = pool_words(
                quantised.encode_tokens(torch.tensor(tokens)), offsets
            )
    save_atomically(vectors_by_hash, path)
    training, held_out = (
        collect_plans(
            [example for example in examples if example["isHeldOut"] == flag],
            lambda example: vectors_by_hash[example["hash"]],
        )
        for flag in (False, True)
    )
    head = train_plan_head(training)
    report_plan_accuracy(head, held_out)
    return head


def fit_word_heads(
    heads: Heads, quantised: QuantisedEncoder, shard_paths: list[Path], targets: dict, rows: list[dict]
) -> list[dict]:
    """Trains `heads` on every shard, and returns their predictions for the unlabelled spans."""
    training, held_out, shards, sentence_count = [], [], [], 0
    for path in shard_paths:
        examples = read_examples(path, targets, rows)
        options = list_options(examples)
        parts = quantised.cache_shard(examples, path.with_suffix(".pt"))
        for selected, batches in zip((training, held_out), parts):
            selected += [select_labelled(batch) for batch in batches]
        shards.append((parts[0] + parts[1], options))
        sentence_count += len(examples)
    train_heads(heads, training, sentence_count, heads.rows.features)
    report_accuracy(heads, merge_batches(held_out))
    return [
        choice for batches, options in shards for choice in predict_choices(heads, batches, options, rows)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="the work directory, which holds the exported examples")
    parser.add_argument(
        "--base-model", type=Path, help="read the base model from this directory, not from Hugging Face"
    )
    arguments = parser.parse_args()
    directory = arguments.directory
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    rows, targets = (json.loads((directory / name).read_text()) for name in ("rows.json", "targets.json"))
    shard_paths = sorted(directory.glob("examples-*.jsonl"))
    tokenizer, encoder = WordTokenizer(arguments.base_model), Encoder(load_weights(arguments.base_model))
    heads = Heads(encoder.size, TextRows(compute_row_features(rows, encoder, tokenizer)))

    tuned_path = directory / "fine-tuned.pt"
    if not tuned_path.exists():
        selected = [
            example
            for path in shard_paths
            for example in select_fine_tuning_examples(read_examples(path, targets, rows))
        ]
        fine_tune(encoder, heads, selected, tokenizer, directory / "fine-tuning.pt")
        save_atomically([encoder.state_dict(), heads.state_dict()], tuned_path)
    for module, state in zip((encoder, heads), torch.load(tuned_path)):
        module.load_state_dict(state)

    quantised = QuantisedEncoder(encoder, tokenizer)
    predictions = fit_word_heads(heads, quantised, shard_paths, targets, rows)
    (directory / "predictions.json").write_text(json.dumps(predictions))
    plan_head = fit_plan_head(quantised, directory)
    pieces = sorted(vocabulary := tokenizer.tokenizer.get_vocab(), key=vocabulary.get)
    export_network(encoder, heads, plan_head, pieces, [row["key"] for row in rows], directory / "network.zip")


if __name__ == "__main__":
    main()
