"""Finds the matches of a phase's rules. It knows nothing of actions."""

from scopegate.resources.rules.jape.matching.paths import Match
from scopegate.resources.rules.jape.matching.search import Matcher
from scopegate.resources.rules.jape.matching.traits import MatchLimitError, Traits

__all__ = ["Match", "MatchLimitError", "Matcher", "Traits"]
