"""Converts the examples that tools/context-model/examples.ts writes into batches of tensors."""

import json
from collections import defaultdict
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch

from pretrained import WordTokenizer

# Ids in the feature embedding table. src/context/input.ts uses the same layout.
NO_FEATURE, CAPITALISED, UPPER_CASE, OPTION_TOKEN, FIRST_SYNTAX_FEATURE = 0, 1, 2, 3, 5
FEATURE_COUNT = 160

#: Named columns. `tokens` has a row of (piece id, position, attention group, three features) for each token. The
#: columns that start with `sense_` have an item for each sense, and those with `option_` one for each option.
Batch = dict[str, torch.Tensor]
COLUMN_WIDTHS = {"sense_span": 3, "option_span": 3, "option_appended": 3, "listing": 2}
COLUMNS = [
    *COLUMN_WIDTHS, "sense_row", "sense_first", "sense_tag_match",
    "option_index", "option_row", "option_is_listed",
]  # fmt: skip


def read_json_lines(path: Path) -> list[dict]:
    with path.open() as file:
        return [json.loads(line) for line in file]


def read_examples(path: Path, targets: dict[str, list], rows: list[dict]) -> list[dict]:
    """Reads one shard, and attaches the labels. An unlabelled option has weight 0, and an unlabelled entry label -1."""
    examples = read_json_lines(path)
    for index, option in enumerate(list_options(examples)):
        option.update(index=index, target=targets.get(option["key"], (0, 0)))
    for example in examples:
        for entry in example["entries"]:
            keys = [rows[row]["key"] for row in entry["rows"]]
            sense_id, offered_ids = targets.get(
                f"{example['hash']} {entry['start']} {entry['end']}", (None, keys)
            )
            # Index 0 is "no sense fits", which also takes a label that this word form cannot have.
            entry["label"] = -1 if sense_id is None else keys.index(sense_id) if sense_id in keys else 0
            # A sense that is newer than the label is left out of the label's softmax.
            entry["isMasked"] = [index > 0 and key not in offered_ids for index, key in enumerate(keys)]
    return examples


def list_options(examples: list[dict]) -> list[dict]:
    return [option for example in examples for option in example["options"]]


def create_batches(examples: list[dict], batch_size: int) -> list[list[dict]]:
    """Groups sentences of similar length, and shuffles the groups."""
    ordered = sorted(examples, key=lambda example: len(example["words"]) + 2.5 * len(example["options"]))
    return [
        ordered[start : start + batch_size]
        for start in np.random.default_rng(0).permutation(range(0, len(ordered), batch_size))
    ]


def get_case_feature(word: str) -> int:
    if not word[:1].isupper():
        return NO_FEATURE
    return UPPER_CASE if len(word) > 1 and word == word.upper() else CAPITALISED


def tokenize_sentence(example: dict, tokenizer: WordTokenizer) -> tuple[list[tuple], list[int]]:
    """Returns the sentence's tokens, and the index of the first token of each word and of the end marker."""
    pieces = [tokenizer.encode_word(word) for word in example["words"]]
    offsets = list(accumulate(map(len, pieces), initial=1))
    tokens = [(tokenizer.start_id, 0, 0, 0, 0, 0)]
    for word, word_pieces, (tag, relation) in zip(example["words"], pieces, example["syntax"]):
        features = (get_case_feature(word), FIRST_SYNTAX_FEATURE + tag, FIRST_SYNTAX_FEATURE + relation)
        tokens += [(piece, len(tokens) + step, 0, *features) for step, piece in enumerate(word_pieces)]
    tokens.append((tokenizer.end_id, len(tokens), 0, 0, 0, 0))
    return tokens, offsets


def add_sentence(
    columns: dict[str, list], index: int, example: dict, tokenizer: WordTokenizer
) -> list[tuple]:
    """Appends the senses and options of sentence `index` to `columns`. Returns its tokens, then those of its options."""
    tokens, offsets = tokenize_sentence(example, tokenizer)

    def add_item(prefix: str, **values: object) -> None:
        for name, value in values.items():
            columns[f"{prefix}_{name}"].append(value)

    first_sense_indexes = []
    for entry in example["entries"]:
        first_sense_indexes.append(len(columns["sense_row"]))
        span = (index, offsets[entry["start"]], offsets[entry["end"]])
        for row, tag_match in zip(entry["rows"], entry["tagMatches"]):
            add_item("sense", span=span, row=row, first=first_sense_indexes[-1], tag_match=int(tag_match))

    for option in example["options"]:
        inflected, group = option["inflected"], len(tokens)
        tail = inflected.get("tail", {"tokenIndex": 0, "words": []})
        for word_index, words in (
            (inflected["start"], inflected["words"]),
            (tail["tokenIndex"], tail["words"]),
        ):
            ids = [piece for word in words for piece in tokenizer.encode_word(word)]
            tokens += [
                (piece, offsets[word_index] + step, group, OPTION_TOKEN, 0, 0)
                for step, piece in enumerate(ids)
            ]
        tokens.append((*tokens[offsets[inflected["end"]]][:2], group, OPTION_TOKEN, 0, 0))
        for sense_index in option["senseIndexes"]:
            columns["listing"].append(
                (len(columns["option_row"]), first_sense_indexes[option["entryIndex"]] + sense_index)
            )
        add_item(
            "option",
            span=(index, offsets[option["start"]], offsets[option["end"]]),
            appended=(index, group, len(tokens)),
            index=option["index"],
            row=option["row"],
            is_listed=int(len(option["senseIndexes"]) > 0),
        )
    return tokens


def build_batch(examples: list[dict], tokenizer: WordTokenizer) -> Batch:
    columns: dict[str, list] = defaultdict(list)
    sequences = [
        torch.tensor(add_sentence(columns, index, example, tokenizer))
        for index, example in enumerate(examples)
    ]
    tokens = torch.zeros(len(sequences), max(map(len, sequences)), 6, dtype=torch.long)
    tokens[:, :, 2] = -1
    for index, sequence in enumerate(sequences):
        tokens[index, : len(sequence)] = sequence
    batch = {name: torch.tensor(columns[name], dtype=torch.long) for name in COLUMNS} | collect_labels(
        examples
    )
    return (
        batch
        | {name: batch[name].reshape(-1, width) for name, width in COLUMN_WIDTHS.items()}
        | {"tokens": tokens}
    )


def collect_labels(examples: list[dict]) -> Batch:
    """Returns the label columns of the batch of `examples`."""
    entries = [entry for example in examples for entry in example["entries"]]
    columns = {
        "sense_target": [index == entry["label"] for entry in entries for index in range(len(entry["rows"]))],
        "sense_is_masked": [is_masked for entry in entries for is_masked in entry["isMasked"]],
        "option_target": [option["target"][0] for option in list_options(examples)],
        "option_weight": [option["target"][1] for option in list_options(examples)],
    }
    return {name: torch.tensor(column, dtype=torch.float) for name, column in columns.items()}
