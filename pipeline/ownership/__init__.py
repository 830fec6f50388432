"""Keeps track of who made each annotation, so that a rerun replaces its own work and keeps everyone else's."""

from scopegate.pipeline.ownership.tracking import Ownership

__all__ = ["Ownership"]
