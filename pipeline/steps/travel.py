"""Sends a pipeline to other processes, each of which builds it, and loads its models, only once."""

from __future__ import annotations

import io
import pickle
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parents[2]
_arrival = threading.Lock()


class _Packer(pickle.Pickler):
    """Built-in lists and models go by their place in the package, which a worker may have installed elsewhere."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Path) and value.is_relative_to(_PACKAGE):
            return _in_package, (value.relative_to(_PACKAGE).as_posix(),)
        return NotImplemented


def _in_package(relative: str) -> Path:
    return _PACKAGE / relative


def pack(value: object) -> bytes:
    stream = io.BytesIO()
    _Packer(stream).dump(value)
    return stream.getvalue()


def unpack_once(packed: bytes) -> Any:
    with _arrival:
        return _unpack(packed)


@lru_cache(maxsize=4)
def _unpack(packed: bytes) -> Any:
    build, arguments, _fingerprint = pickle.loads(packed)
    return build(*arguments)
