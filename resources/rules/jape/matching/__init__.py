"""Finds the matches of a phase's rules. It knows nothing of actions."""

from scopegate.resources.rules.jape.matching.search import Match, Matcher, MatchLimitError

__all__ = ["Match", "MatchLimitError", "Matcher"]
