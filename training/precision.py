"""Chooses the number format to train in."""

from __future__ import annotations

import torch


def mixed_precision(device: torch.device, wanted: bool = True) -> torch.autocast:
    """bf16 where the hardware has it. Elsewhere it is emulated, at a third of float32's speed."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = any(present for name, present in torch.cpu.get_capabilities().items() if "bf16" in name)
    return torch.autocast(device.type, dtype=torch.bfloat16, enabled=wanted and native)
