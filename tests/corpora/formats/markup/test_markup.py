import pytest

from scopegate.pipeline import InputError
from scopegate.pipeline.labels import marked_events

MARKUP = "Original markups"


@pytest.mark.parametrize(
    ("xml", "space_at_tags", "text", "inner"),
    [
        ("<s>un<b>tidy</b></s>", False, "untidy", "tidy"),
        ("<s>un<b>tidy</b></s>", True, "un tidy", "tidy"),
        ("<s>un <b>tidy</b>ly</s>", True, "un tidy ly", "tidy"),
        ("<s>'<b>tidy</b>'</s>", True, "'tidy'", "tidy"),
        ("<s>a<!-- x --><?p y?>b\n<b><![CDATA[<&nbsp;]]></b>&amp;</s>", False, "ab\n<&nbsp;&", "<&nbsp;"),
        ('<!DOCTYPE s SYSTEM "absent.dtd"><s>caf<b>&eacute;</b></s>', False, "café", "é"),
        ('<!DOCTYPE s [<!ENTITY copy "own">]><s><b>&copy;</b></s>', False, "own", "own"),
    ],
)
def test_xml_text(read, spans, xml, space_at_tags, text, inner):
    [document] = read("a.xml", xml, space_at_tags=space_at_tags)
    assert (document.text, spans(document, MARKUP)) == (text, [("s", text), ("b", inner)])


def test_xml_names_and_attributes(read):
    namespaces = 'xmlns:t="urn:t" xmlns:g="http://www.gate.ac.uk"'
    xml = f'<t:p {namespaces} xml:lang="en" t:n="1" g:gateId="8" g:matches="8;9">a<lb/></t:p>'
    assert [(one.id, one.type, one.start, one.features) for one in read("a.xml", xml)[0].sets[MARKUP]] == [
        (8, "t:p", 0, {"xml:lang": "en", "t:n": "1", "matches": [8, 9]}),
        (9, "lb", 1, {"isEmptyAndSpan": "true"}),
    ]


def test_events_without_labels_are_marked_but_are_no_gold(read):
    [document] = read("a.xml", '<d>It <EVENT eid="e1">thawed</EVENT>.</d>')
    assert ([document.text_of(one) for one in marked_events(document)], "Key" in document.sets) == (["thawed"], False)


def test_labelled_events_are_gold(read):
    [document] = read("a.xml", '<d>No <event id="e1" Label=" neg">thaw</event>, so we <event id="e2">left</event></d>')
    assert [(document.text_of(one), one.features) for one in document.sets["Key"]] == [
        ("thaw", {"id": "e1", "label": "NEG"}),
        ("left", {"id": "e2"}),
    ]


def test_a_mistyped_label_is_an_error(read):
    with pytest.raises(InputError, match=r"a\.xml:2: unknown event label 'NGE'.*NEGMOD"):
        read("a.xml", '<d><event label="MOD">a</event>\n<event label="NGE">b</event></d>')


def test_labels_of_another_scheme_are_no_gold(read, caplog):
    assert "Key" not in read("a.xml", '<d><event label="concert">a</event></d>')[0].sets
    assert "not taken as gold" in caplog.text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<title>T</title><h1>Head</h1><p>One\n  two<p>un<b>tidy</b> <i>x</i>", "T\n\nHead\n\nOne two\n\nuntidy x\n"),
        ("a<br>b<div>c</div>d<script>if (a<b) x()</script><style>p {}</style><!-- e -->", "a\nb\nc\nd"),
        ("List<ul><li>a<li>b</ul><table><tr><td>c</td><td>d</td></tr></table>", "List\na\nb\nc d\n"),
        ("<html><body>caf&eacute; &amp; <b>more</body></html> late", "café & more late"),
        ('<meta charset="koi8-r">нет'.encode("koi8-r"), "нет"),
        ('<meta charset="utf-8">café'.encode("cp1252"), "café"),
        ('<meta charset="no-such">café', "café"),
        ("", ""),
    ],
)
def test_html_text(read, html, text):
    assert read("a.html", html)[0].text == text


def test_html_elements(read, spans):
    [document] = read("a.html", '<P>See <A HREF="x">this </A>now<br></P>')
    assert spans(document, MARKUP)[2:] == [("p", "See this now\n"), ("a", "this"), ("br", "")]
    assert document.sets[MARKUP].of_type("a")[0].features == {"href": "x"}


def test_html_with_many_unclosed_tags(read):
    assert read("a.html", "<font>a " * 1500)[0].text.count("a") == 1500


def test_html_takes_gates_space(read):
    assert read("a.html", "un<b>tidy</b>", space_at_tags=True)[0].text == "un tidy"


@pytest.mark.parametrize("depth", [2001, 5000])
def test_deep_html_is_refused_and_not_cut_short(read, depth):
    with pytest.raises(InputError, match="nested deeper"):
        read("a.html", "<div>" * depth + "text")
