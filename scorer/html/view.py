"""A document as a page, or as a fragment for a notebook."""

from __future__ import annotations

from collections.abc import Sequence

from scopegate.pipeline import Document, Format

__all__ = ["HtmlView"]


class HtmlView(Format):
    """A page that shows annotations in place, with their features, explanations and dependency arcs."""

    output_suffix = ".html"

    def __init__(self, types: Sequence[str] = ()) -> None:
        self.types = tuple(types)

    def for_types(self, types: Sequence[str]) -> Format:
        return HtmlView(types)

    def render(self, document: Document) -> bytes:
        return self._filled("document.html", document).encode("utf-8", "replace")

    def fragment(self, document: Document) -> str:
        return self._filled("fragment.html", document)

    def _filled(self, template: str, document: Document) -> str:
        from scopegate.scorer.html.drawing import Drawing, case_data, script_json
        from scopegate.scorer.html.labels import labelled
        from scopegate.scorer.html.pages import templates

        drawing, cases = Drawing.of(document), labelled(document, self.types)
        kinds = {type: at for at, type in enumerate(sorted({case.type for case in cases if case.type}))}
        return (
            templates()
            .get_template(template)
            .render(
                name=document.name,
                markup=drawing.markup(cases, "NONE", judged=False, kinds=kinds),
                data=script_json({"text": drawing.text, "cases": list(map(case_data, cases))}),
                parse=drawing.parse,
                drawn={mark[2] for mark in drawing.marks},
                judged=False,
                kinds=kinds,
                # A gazetteer's hits are the raw material of the rules, and would bury what those made.
                switched_off={"Lookup"} if len(kinds) > 1 and not self.types else (),
            )
        )
