"""Runs an ONNX text encoder on the CPU."""

import json
import math
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import tokenizers
from numpy.typing import NDArray

from vouched.platform.models.errors import ModelUnavailable
from vouched.platform.models.files import MODEL, POOLING, TOKENIZER
from vouched.platform.models.reading import Reading

MAX_TOKENS = 256


class Encoder:
    """Reads one text or pair at a time: int8 scales are set per call, so batch-mates would change each result."""

    def __init__(self, folder: Path, same_words_as: "Encoder | None" = None, layers: Sequence[int] = ()) -> None:
        """`layers` are those of a converted model whose states `pooled_layers` gives."""
        options = onnxruntime.SessionOptions()
        # Threads pay off across texts, not within one short text. Without the arena, memory stays flat.
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        options.log_severity_level = 3
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
        try:
            model = _with_outputs(folder / MODEL, layers) if layers else folder / MODEL
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
            self._session._model_bytes = None  # It would keep them for good, to fall back on another provider.
            self._tokenizer: tokenizers.CompiledTokenizer = (
                same_words_as._tokenizer
                if same_words_as
                else tokenizers.Tokenizer.from_file(str(folder / TOKENIZER)).compile()
            )
        except Exception as error:  # Neither library has a base class for its errors.
            raise ModelUnavailable(f"The model in {folder} cannot be read: {error}. Replace or delete it.") from error
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._output, *self._layers = (each.name for each in self._session.get_outputs())
        self._truncation = tokenizers.Truncation(MAX_TOKENS)
        pooling = next((file for file in (folder / POOLING, folder / "1_Pooling/config.json") if file.is_file()), None)
        self._pools_first_token = bool(pooling and json.loads(pooling.read_bytes()).get("pooling_mode_cls_token"))

    def run(self, text: str | tuple[str, str]) -> NDArray[np.float32]:
        return self._run(self._encode(text))

    def pooled_layers(self, text: str) -> NDArray[np.float32]:
        """Of each layer, the mean of its tokens' states and their maximum."""
        layers = self._session.run(self._layers, self._feed(self._encode(text)))
        return np.concatenate([pooled for (states,) in layers for pooled in (states.mean(axis=0), states.max(axis=0))])

    def read(self, text: str) -> Reading:
        encoding = self._encode(text)
        return Reading([self._tokenizer.id_to_token(each) or "" for each in encoding.ids], self._run(encoding))

    def _encode(self, text: str | tuple[str, str]) -> tokenizers.Encoding:
        return self._tokenizer.encode(text, encode_special_tokens=True, padding=None, truncation=self._truncation)

    def _run(self, encoding: tokenizers.Encoding) -> NDArray[np.float32]:
        output: NDArray[np.float32] = self._session.run([self._output], self._feed(encoding))[0][0]
        return output

    def _feed(self, encoding: tokenizers.Encoding) -> dict[str, NDArray[np.int64]]:
        values = {
            "input_ids": encoding.ids,
            "token_type_ids": encoding.type_ids,
            "attention_mask": encoding.attention_mask,
        }
        return {name: np.array([values[name]], dtype=np.int64) for name in self._inputs}

    def second_text_start(self, pair: tuple[str, str]) -> int:
        """Where the second text of a pair begins: after the first run of separators."""
        ids = self._encode(pair).ids
        start = ids.index(ids[-1]) + 1
        return start + (ids[start : start + 1] == ids[-1:])

    def knows(self, token: str) -> bool:
        return self._tokenizer.token_to_id(token) is not None

    def embed(self, text: str) -> NDArray[np.float32]:
        states = np.atleast_2d(self.run(text))
        vector: NDArray[np.float32] = states[0] if self._pools_first_token else states.mean(axis=0)
        return vector


def _with_outputs(file: Path, layers: Sequence[int]) -> bytes:
    """They are added as it loads, since a model folder may be read-only and older than this code."""
    model = onnx.load(file, load_external_data=False)
    # The embeddings end in one normalisation, and each layer has two.
    ends = [node.output[0] for node in model.graph.node if node.op_type == "LayerNormalization"][::2]
    model.graph.output.extend(
        onnx.helper.make_tensor_value_info(ends[layer], onnx.TensorProto.FLOAT, None) for layer in layers
    )
    return bytes(model.SerializeToString())


def cpu_limit(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The CPUs that this process may use: a container's limit, not its node's cores."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        if all((cgroup / file).is_file() for file in files):
            quota, period = " ".join((cgroup / file).read_text() for file in files).split()
            if quota.isdigit():
                return max(1, min(cores, math.floor(int(quota) / int(period))))
    return cores
