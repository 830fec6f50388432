"""JSON Lines and JSON lists whose items are Bdoc documents, objects with a text field, or bare strings."""

from __future__ import annotations

from scopegate.corpora.formats.gate.bdoc import Bdoc, from_bdoc, is_bdoc
from scopegate.corpora.formats.jsonfiles import LINES_SUFFIXES, json_value, placed, whole_characters
from scopegate.corpora.formats.records import record_document
from scopegate.pipeline import Document, InputError, Record, Source

__all__ = ["JsonLines"]


class JsonLines(Bdoc):
    """Writes one Bdoc a line."""

    suffixes = (*LINES_SUFFIXES, ".json")
    output_suffix = ".jsonl"

    def parse(self, source: Source, record: Record) -> Document:
        with placed(source, record):
            content = json_value(source, record)
            if is_bdoc(content):
                return from_bdoc(content)
            if isinstance(content, list) and list(map(type, content)) == [str, dict]:  # spaCy's training pairs
                content = {"text": content[0], **content[1]}
            if isinstance(content, str):
                return Document(whole_characters(content))
            if not isinstance(content, dict):
                raise InputError('a document must be a JSON object, such as {"text": "..."}, or a string')
            if "%FEATURE_STRUCTURES" in content:
                raise InputError("this is UIMA CAS JSON, which cannot be read; export it again as 'UIMA CAS XMI'")
            return record_document(content, source.options.text_column, source.options.name_column)
