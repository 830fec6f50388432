"""The templates, styles and scripts of the report and of the document view."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def templates() -> Environment:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    from scopegate.pipeline.io.display import terminal_text

    return Environment(
        loader=PackageLoader("scopegate.scorer.html", "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: terminal_text(value) if type(value) is str else value,
    )
