"""The `scopegate` command. Commands import what they need when they run, so that `--help` is quick."""

from scopegate.pipeline.moved import keep_released_paths

keep_released_paths(__name__, {"scoring": "tasks.annotations", "scopes": "tasks.scopes"})
