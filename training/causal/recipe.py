"""How a causal model is trained, and the named presets."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, FilePath, ValidationError

from scopegate.pipeline.errors import ConfigError, unknown_name

_ENCODER_SETTINGS = {"encoder", "layers", "frozen_layers", "frozen_embeddings", "dropout"}
NETWORK_SETTINGS = {"network", "vectors", *_ENCODER_SETTINGS}


class Recipe(BaseModel):
    """In XML and on the command line, the underscores of these names are hyphens."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        populate_by_name=True,
        allow_inf_nan=False,
        alias_generator=lambda name: name.replace("_", "-"),
    )

    network: Literal["joint", "classifier", "lstm"] = "joint"
    encoder: str = "intfloat/e5-small-v2"
    layers: int | None = Field(default=None, ge=1)  # keep only the encoder's lowest layers
    frozen_layers: int = Field(default=0, ge=0)
    frozen_embeddings: bool = True
    dropout: Literal["all", "hidden", "none"] = "hidden"  # "hidden" spares the attention weights
    precision: Literal["bf16", "fp32"] = "bf16"
    vectors: FilePath | None = None
    epochs: int = Field(default=4, ge=1)
    patience: int | None = Field(default=None, ge=1)
    held_out: float = Field(default=0.0, ge=0, le=0.5)
    batch_size: int = Field(default=16, ge=1)
    rate: float = Field(default=1e-4, gt=0)
    head_rate: float | None = Field(default=None, gt=0)
    schedule: Literal["linear", "constant"] = "linear"
    warmup: float = Field(default=0.1, ge=0, le=1)
    weight_decay: float = Field(default=0.01, ge=0)
    max_words: int = Field(default=128, ge=2)
    seed: int = Field(default=1, ge=0, lt=2**32)

    def in_use(self) -> dict[str, Any]:
        """The settings that bear on this kind of network."""
        unused = _ENCODER_SETTINGS if self.network == "lstm" else None
        return self.model_dump(mode="json", by_alias=True, exclude_none=True, exclude=unused)


PRESETS = {
    "small": Recipe(layers=6, epochs=5, rate=2e-4, head_rate=3e-3),
    "adapt": Recipe(epochs=5, batch_size=8, rate=5e-5, head_rate=2e-4),
    "teacher": Recipe(
        encoder="FacebookAI/roberta-base", frozen_layers=4, epochs=4, rate=5e-5, head_rate=2e-3, held_out=0.08
    ),
    "student": Recipe(layers=10, epochs=5, rate=2e-4, head_rate=3e-3, held_out=0.08),
    "classifier": Recipe(network="classifier"),
    "bert": Recipe(
        network="classifier",
        encoder="google-bert/bert-base-cased",
        frozen_embeddings=False,
        dropout="all",
        epochs=10,
        batch_size=32,
        rate=5e-5,
        warmup=0,
        weight_decay=0,
    ),
    "lstm": Recipe(
        network="lstm",
        precision="fp32",
        epochs=20,
        patience=5,
        held_out=0.1,
        batch_size=32,
        rate=1e-3,
        schedule="constant",
        warmup=0,
        weight_decay=0,
    ),
}
SETTINGS = [name.replace("_", "-") for name in Recipe.model_fields]


def make_recipe(preset: str, changes: dict[str, Any]) -> Recipe:
    """The preset with some settings changed; values may be strings."""
    if preset not in PRESETS:
        raise ConfigError(unknown_name("preset", preset, PRESETS))
    for name in changes:
        if name not in SETTINGS:
            raise ConfigError(unknown_name("training setting", name, SETTINGS))
    try:
        recipe = Recipe.model_validate({**PRESETS[preset].model_dump(by_alias=True), **changes})
    except ValidationError as error:
        faults = [f"{fault['loc'][0]}='{fault['input']}': {fault['msg']}" for fault in error.errors()]
        raise ConfigError("; ".join(faults)) from error
    if recipe.vectors and recipe.network != "lstm":
        raise ConfigError("only the LSTM takes word vectors; use the preset 'lstm'")
    if "encoder" in changes and recipe.network == "lstm":
        raise ConfigError("the LSTM has no encoder; use another preset, such as 'classifier'")
    if recipe.patience and not recipe.held_out:
        raise ConfigError("patience needs sentences to watch: set held-out to a share such as 0.1")
    return recipe
