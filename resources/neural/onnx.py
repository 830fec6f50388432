"""Running an exported encoder so that a sentence's result never depends on the rest of its batch."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence, Sized
from pathlib import Path
from typing import Any

from pydantic import Field

from scopegate.pipeline import ConfigError, Resource
from scopegate.pipeline.cores import threads_for_models
from scopegate.pipeline.errors import unknown_name

CPU_PROVIDER = "CPUExecutionProvider"
_SLOWER_FUSIONS = ["SkipLayerNormFusion"]

# Enough rows to keep the matrix kernels busy, few enough for the activations to stay in cache.
BATCH_POSITIONS = 256


class OnnxResource(Resource):
    """A resource that runs ONNX graphs."""

    threads: int = Field(
        default=0, ge=0, description="Threads for the model; 0 takes this process's share of the cores."
    )
    provider: str = Field(
        default=CPU_PROVIDER, description="onnxruntime's execution provider. The int8 models are made for CPUs."
    )

    def check(self) -> None:
        if self.provider != CPU_PROVIDER:
            import onnxruntime

            if self.provider not in (available := onnxruntime.get_available_providers()):
                raise ConfigError(unknown_name("execution provider", self.provider, available))

    def open_session(self, path: Path) -> Any:
        return open_session(path, self.threads or threads_for_models(), self.provider)


def open_session(model: Path | bytes, threads: int, provider: str = CPU_PROVIDER) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Idle threads would spin through all the Python work between two batches.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Memory patterns are kept for each input shape, and there are hundreds of shapes.
    options.enable_mem_pattern = False
    try:
        return onnxruntime.InferenceSession(model, options, providers=[provider], disabled_optimizers=_SLOWER_FUSIONS)
    except Exception as error:  # onnxruntime's errors share no base class
        raise ConfigError(
            f"this is not a usable ONNX model: {error}", model if isinstance(model, Path) else None
        ) from error


def equal_length_batches(sequences: Sequence[Sized], positions: int = BATCH_POSITIONS) -> Iterator[list[int]]:
    """Indexes of sequences of one length. With no padding, nothing is wasted and no sum is rounded differently."""
    by_length = defaultdict(list)
    for index, sequence in enumerate(sequences):
        by_length[len(sequence)].append(index)
    for length, indexes in by_length.items():
        size = max(1, positions // length)
        yield from (indexes[start : start + size] for start in range(0, len(indexes), size))
