"""Where `scopegate fetch` keeps what it downloads."""

import os
from pathlib import Path

CACHE_VARIABLE = "SCOPEGATE_DATA"


def cache_folder() -> Path:
    import pooch

    return Path(os.environ.get(CACHE_VARIABLE) or pooch.os_cache("scopegate")).expanduser()
