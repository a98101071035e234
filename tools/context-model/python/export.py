"""Quantises the network into the arrays that `main.ts pack` stores in context.bin."""

import json
import zipfile
from pathlib import Path

import numpy as np
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from encoder import HEAD_COUNT, Encoder
from network import Heads
from plans import PlanHead

#: Fewer levels compress better.
WORD_LEVELS, ROW_LEVELS, FULL_LEVELS = 23, 63, 127


def quantise_rows(matrix: torch.Tensor, levels: int = FULL_LEVELS) -> tuple[np.ndarray, np.ndarray]:
    """Returns int8 values from -`levels` to `levels`, and a scale for each row."""
    values = matrix.detach().numpy()
    scales = (np.abs(values).max(1).clip(1e-4) / levels).astype(np.float32)
    scales = (scales.view(np.uint32) + 0xFFFF & 0xFFFF0000).view(np.float32)  # Rounded up to bfloat16.
    return np.round(values / scales[:, None]).astype(np.int8), scales


def build_encoder_graph(encoder: Encoder) -> bytes:
    """Returns an ONNX graph of the layers. `past` holds the keys and values of the tokens of an earlier call."""
    nodes, initializers = [], []

    def add_constant(value: np.ndarray | torch.Tensor | list[int]) -> str:
        array = value.detach().numpy() if isinstance(value, torch.Tensor) else np.asarray(value)
        initializers.append(numpy_helper.from_array(array, f"constant{len(initializers)}"))
        return initializers[-1].name

    def add_node(operator: str, *inputs: str, output: str | None = None, **attributes: object) -> str:
        nodes.append(helper.make_node(operator, inputs, [output or f"value{len(nodes)}"], **attributes))
        return nodes[-1].output[0]

    def add_linear(value: str, linear: nn.Linear) -> str:
        weights, scales = quantise_rows(linear.weight)
        constants = map(add_constant, (weights.T.copy(), scales, np.zeros(len(scales), np.int8), linear.bias))
        return add_node("DynamicQuantizeMatMul", value, *constants, domain="com.microsoft")

    def add_norm(value: str, norm: nn.LayerNorm) -> str:
        return add_node(
            "LayerNormalization", value, add_constant(norm.weight), add_constant(norm.bias), epsilon=norm.eps
        )

    head_size = encoder.size // HEAD_COUNT
    hidden, presents = add_norm("embeddings", encoder.norm), []
    for index, layer in enumerate(encoder.layers):
        projected = add_node(
            "Reshape", add_linear(hidden, layer.projection), add_constant([-1, 3, HEAD_COUNT, head_size])
        )
        projected = add_node("Transpose", projected, perm=[1, 2, 0, 3])
        presents.append(add_node("Gather", projected, add_constant([1, 2])))
        past = add_node("Gather", "past", add_constant([2 * index, 2 * index + 1]))
        memory = add_node("Concat", past, presents[-1], axis=2)
        query, key, value = (add_node("Gather", *pair) for pair in (
            (projected, add_constant(0)), (memory, add_constant(0)), (memory, add_constant(1)),
        ))  # fmt: skip
        scores = add_node("FusedMatMul", query, key, alpha=head_size**-0.5, transB=1, domain="com.microsoft")
        attended = add_node("MatMul", add_node("Softmax", add_node("Add", scores, "mask")), value)
        attended = add_node(
            "Reshape", add_node("Transpose", attended, perm=[1, 0, 2]), add_constant([-1, encoder.size])
        )
        hidden = add_norm(
            add_node("Add", hidden, add_linear(attended, layer.attention_output)), layer.attention_norm
        )
        expanded = add_node("Gelu", add_linear(hidden, layer.expansion), domain="com.microsoft")
        hidden = add_norm(add_node("Add", hidden, add_linear(expanded, layer.contraction)), layer.output_norm)
    add_node("Identity", hidden, output="hidden")
    add_node("Concat", *presents, axis=0, output="present")

    def declare(name: str, *shape: int | str) -> object:
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)

    cache_shape = (2 * len(encoder.layers), HEAD_COUNT)
    inputs = [
        declare("embeddings", "n", encoder.size),
        declare("mask", "n", "total"),
        declare("past", *cache_shape, "p", head_size),
    ]
    outputs = [declare("hidden", "n", encoder.size), declare("present", *cache_shape, "n", head_size)]
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    graph = helper.make_graph(nodes, "encoder", inputs, outputs, initializers)
    return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()


@torch.no_grad()
def export_network(
    encoder: Encoder, heads: Heads, plan_head: PlanHead, pieces: list[str], row_keys: list[str], path: Path
) -> None:
    rows = heads.rows(torch.arange(len(row_keys)))
    matrices = {
        "words": (encoder.words.weight, None, WORD_LEVELS),
        "positions": (encoder.positions.weight, None, FULL_LEVELS),
        "features": (encoder.features.weight, None, FULL_LEVELS),
        "rows": (rows[:, :-1], rows[:, -1], ROW_LEVELS),
        "planFeatures": (plan_head.features.weight, None, ROW_LEVELS),
    }
    linears = {
        "senseQuery": heads.sense_query, "optionQuery": heads.option_query,
        "fitSpan": heads.fit_span, "fitOption": heads.fit_option, "fitOutput": heads.fit_output,
        "planAnchors": plan_head.anchors, "planOutput": plan_head.output,
    }  # fmt: skip
    matrices |= {name: (linear.weight, linear.bias, FULL_LEVELS) for name, linear in linears.items()}
    tag_match_weight, sense_weight = heads.scalars.tolist()
    facts = {
        "pastShape": [2 * len(encoder.layers), HEAD_COUNT, 0, encoder.size // HEAD_COUNT],
        "tagMatchWeight": tag_match_weight,
        "senseWeight": sense_weight,
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("encoder.onnx", build_encoder_graph(encoder))
        archive.writestr("manifest.json", json.dumps({"facts": facts, "pieces": pieces, "rowKeys": row_keys}))
        for name, (weights, biases, levels) in matrices.items():
            values, scales = quantise_rows(weights, levels)
            archive.writestr(f"{name}.values", values.tobytes())
            archive.writestr(f"{name}.scales", scales.tobytes())
            archive.writestr(
                f"{name}.biases", (np.zeros_like(scales) if biases is None else biases.numpy()).tobytes()
            )
