"""Turns a BERT or RoBERTa checkpoint in safetensors into an int8 ONNX model that reads one text at a time.

It runs as a process of its own (`python -m vouched.platform.models.convert CONFIG WEIGHTS OUTPUT`), so that the
memory it needs is given back.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

_RUNTIME = "com.microsoft"
# Seven-bit weights: with eight, the sums of CPUs without VNNI saturate.
_WEIGHT_RANGE = 63


class _Graph:
    def __init__(self, config: dict[str, Any], weights: dict[str, NDArray[Any]]) -> None:
        self.config = config
        self.weights = {name.removeprefix("roberta.").removeprefix("bert."): value for name, value in weights.items()}
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def weight(self, name: str) -> NDArray[np.float32]:
        return self.weights[name].astype(np.float32)

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, list(inputs), [name], **attributes))
        return name

    def linear(self, value: str, layer: str) -> str:
        matrix = self.weight(f"{layer}.weight").T
        scale = np.maximum(np.abs(matrix).max(axis=0), 1e-8) / _WEIGHT_RANGE
        packed = self.constant(np.round(matrix / scale).astype(np.int8))
        bias = self.constant(self.weight(f"{layer}.bias"))
        return self.node("DynamicQuantizeMatMul", value, packed, self.constant(scale), "", bias, domain=_RUNTIME)

    def exact_linear(self, value: str, layer: str) -> str:
        product = self.node("MatMul", value, self.constant(self.weight(f"{layer}.weight").T))
        return self.node("Add", product, self.constant(self.weight(f"{layer}.bias")))

    def add_and_normalise(self, value: str, residual: str, layer: str) -> str:
        gain, bias = (self.constant(self.weight(f"{layer}.LayerNorm.{part}")) for part in ("weight", "bias"))
        total = self.node("Add", value, residual)
        return self.node("LayerNormalization", total, gain, bias, epsilon=self.config["layer_norm_eps"])

    def embeddings(self) -> str:
        table = self.weight("embeddings.word_embeddings.weight")
        scale = np.maximum(np.abs(table).max(axis=1, keepdims=True), 1e-8) / 127
        rows = self.node("Gather", self.constant(np.round(table / scale).astype(np.int8)), "input_ids")
        scales = self.node("Gather", self.constant(scale), "input_ids")
        words = self.node("Mul", self.node("Cast", rows, to=TensorProto.FLOAT), scales)
        is_bert = self.config["model_type"] == "bert"
        # RoBERTa counts positions from after its padding id, and has one token type.
        positions = self.weight("embeddings.position_embeddings.weight")[0 if is_bert else 2 :]
        length = self.node("Shape", "input_ids", start=1)
        placed = self.node("Slice", self.constant(positions), self.constant(np.array([0])), length)
        types = self.constant(self.weight("embeddings.token_type_embeddings.weight"))
        typed = self.node("Gather", types, "token_type_ids") if is_bert else types
        return self.add_and_normalise(self.node("Add", words, typed), placed, "embeddings")

    def layer(self, value: str, name: str, *, first_token_only: bool) -> str:
        keys, values = (self.linear(value, f"{name}.attention.self.{part}") for part in ("key", "value"))
        if first_token_only:
            value = self.node("Gather", value, self.constant(np.array([0])), axis=1)
        queries = self.linear(value, f"{name}.attention.self.query")
        heads = self.config["num_attention_heads"]
        attended = self.node("MultiHeadAttention", queries, keys, values, num_heads=heads, domain=_RUNTIME)
        output = f"{name}.attention.output"
        value = self.add_and_normalise(self.linear(attended, f"{output}.dense"), value, output)
        inner = self.node("Gelu", self.linear(value, f"{name}.intermediate.dense"), domain=_RUNTIME)
        return self.add_and_normalise(self.linear(inner, f"{name}.output.dense"), value, f"{name}.output")


def convert(config: dict[str, Any], weights: dict[str, NDArray[Any]]) -> onnx.ModelProto:
    """A model whose output is a classifier's logits, a reader's start and end logits, or else the last hidden state."""
    graph = _Graph(config, weights)
    classifies = any(name.startswith("classifier.") for name in weights)
    value = graph.embeddings()
    layers = config["num_hidden_layers"]
    for index in range(layers):
        value = graph.layer(value, f"encoder.layer.{index}", first_token_only=classifies and index == layers - 1)
    is_bert = config["model_type"] == "bert"
    if classifies:
        pooler, head = ("pooler.dense", "classifier") if is_bert else ("classifier.dense", "classifier.out_proj")
        value = graph.exact_linear(graph.node("Tanh", graph.exact_linear(value, pooler)), head)
    elif "qa_outputs.weight" in weights:
        value = graph.exact_linear(value, "qa_outputs")
    inputs = ["input_ids", "token_type_ids"] if is_bert else ["input_ids"]
    return helper.make_model(
        helper.make_graph(
            graph.nodes,
            "encoder",
            [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"]) for name in inputs],
            [helper.make_tensor_value_info(value, TensorProto.FLOAT, None)],
            graph.constants,
        ),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)],
        ir_version=8,
    )


if __name__ == "__main__":
    config_file, weights_file, output_file = map(Path, sys.argv[1:])
    settings = json.loads(config_file.read_bytes())
    if settings.get("model_type") not in ("bert", "roberta", "xlm-roberta") or settings.get("hidden_act") != "gelu":
        sys.exit(f"only BERT and RoBERTa models can be converted, and this is {settings.get('model_type')!r}")
    # The runtime maps a file of its own instead of reading it, so only the words in use take memory, once for all
    # processes. The other weights are smaller, and are repacked as they load.
    onnx.save(
        convert(settings, load_file(weights_file)),
        output_file,
        save_as_external_data=True,
        location="words.data",
        size_threshold=8_000_000,
    )
    for written in output_file.parent.iterdir():
        written.chmod(0o644)  # An image is built by one user and run by another.
