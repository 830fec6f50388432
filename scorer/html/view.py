"""A document as a page, or as a fragment for a notebook."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from scopegate.pipeline import Document, Format

if TYPE_CHECKING:
    from scopegate.scorer.cases import Case


class HtmlView(Format):
    """A page that shows the default set in place, with each label's explanation and dependency arcs."""

    output_suffix = ".html"

    def render(self, document: Document) -> bytes:
        return self._filled("document.html", document).encode("utf-8", "replace")

    def fragment(self, document: Document) -> str:
        return self._filled("fragment.html", document)

    def _filled(self, template: str, document: Document) -> str:
        from scopegate.scorer.html.drawing import Drawing, case_data, script_json
        from scopegate.scorer.html.pages import templates

        drawing, cases = Drawing.of(document), _decisions(document)
        data: dict[str, Any] = {"text": drawing.text, "cases": list(map(case_data, cases))}
        markup = drawing.markup(cases, "NONE", judged=False)
        page = templates().get_template(template)
        return page.render(name=document.name, markup=markup, data=script_json(data), parse=drawing.parse)


def _decisions(document: Document) -> list[Case]:
    from scopegate.scorer.cases import Case
    from scopegate.scorer.evidence import Evidence, span_of

    evidence, annotations = Evidence(document), document.annotations
    cases = [
        Case(span_of(event), None, str(event.features.get("label") or "event"), steps=evidence.steps(event))
        for event in annotations.of_type("Event")
    ]
    for relation in annotations.of_type("CausalRelation"):
        facts = (str(relation.features.get(name, "")) for name in ("sense", "label"))
        label = " · ".join([f"relation {relation.features.get('relation', '')}", *filter(None, facts)])
        cases.append(Case(span_of(relation), None, label, steps=evidence.steps(relation)))
    for sentence in annotations.of_type("Sentence"):
        if sentence.features.get("causal") is True and not annotations.within(*span_of(sentence), "CausalRelation"):
            cases.append(Case(span_of(sentence), None, "causal"))
    return cases
