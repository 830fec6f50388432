"""Tells what scopegate made from what a user added or changed, so that edits outlast a rerun."""

from scopegate.pipeline.ownership.owner import Ownership

__all__ = ["Ownership"]
