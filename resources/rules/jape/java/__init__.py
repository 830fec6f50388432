"""Compiles the Java blocks of rules to Python closures.

They can call only what `library` lists. No name in a block is ever looked up in Python, so none reaches outside
the document.
"""

from scopegate.resources.rules.jape.java.actions import JavaActions, JavaRun
from scopegate.resources.rules.jape.java.compiling.names import Imports
from scopegate.resources.rules.jape.java.runtime import JavaError

__all__ = ["Imports", "JavaActions", "JavaError", "JavaRun"]
