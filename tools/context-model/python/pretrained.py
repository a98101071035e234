"""Fetches the pretrained encoder, and verifies its checksum."""

import hashlib
from functools import cache
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer

REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
WEIGHTS_SHA256 = "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"
MAX_PIECES_PER_WORD = 6


def find_model_file(name: str, model_directory: Path | None) -> Path:
    """Returns the file in `model_directory`, or downloads it if that is None."""
    return model_directory / name if model_directory else Path(hf_hub_download(REPOSITORY, name))


def load_weights(model_directory: Path | None) -> dict[str, torch.Tensor]:
    path = find_model_file("model.safetensors", model_directory)
    checksum = hashlib.sha256(path.read_bytes()).hexdigest()
    if checksum != WEIGHTS_SHA256:
        raise ValueError(f"Checksum mismatch for {path}: expected {WEIGHTS_SHA256}, got {checksum}")
    return load_file(path)


class WordTokenizer:
    """Splits one token of the engine's tokeniser into WordPiece ids, as src/context/word-pieces.ts does."""

    def __init__(self, model_directory: Path | None) -> None:
        self.tokenizer = Tokenizer.from_file(str(find_model_file("tokenizer.json", model_directory)))
        self.tokenizer.no_padding()
        self.start_id, self.end_id = self.tokenizer.encode("").ids
        self.encode_word = cache(self.split_word)

    def split_word(self, word: str) -> list[int]:
        ids = self.tokenizer.encode(word, add_special_tokens=False).ids
        return ids[:MAX_PIECES_PER_WORD] or [self.tokenizer.token_to_id("[UNK]")]
