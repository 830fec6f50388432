"""parser/ is a toy model, as `scopegate train parser` of 0.1.0 wrote it."""

from pathlib import Path

from scopegate.pipeline import Pipeline
from scopegate.resources.parsed import parsed_sentences

FOLDER = Path(__file__).with_name("parser")


def test_a_released_model_folder_parses():
    pipeline = Pipeline.load("syntax", [f"parser.model={FOLDER}", f"lemmatiser.model={FOLDER}"])
    (sentence,) = parsed_sentences(pipeline("katten jager musen."))
    assert sentence.deprels == ["nsubj", "root", "obj", "punct"]
    assert sentence.lemmas[:3] == ["katt", "jage", "mus"]
