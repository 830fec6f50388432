"""The editor's page, in headless Chromium."""

import re

import pytest

from scopegate.editor.system import WatchedPipeline
from tests.editor.driving import click, drag, expect, gold, press

MARKUP = "</script><!--<img src=x onerror='window.ran=1'>\"&amp;"


def event(words, label):
    return "Event", words, {"label": label}


@pytest.fixture
def events(saved, marked):
    text = "It did not sail. We may leave. They slept."
    system = [event("sail", "NEG"), event("leave", "MOD"), event("slept", "NONE")]
    keys = {"few": system[:2], "none": system, "many": [event("sail", "NONE"), event("We", "NONE"), system[1]]}
    return saved(*(marked(text, name, system, Key=key) for name, key in keys.items()))


def test_a_corpus_is_corrected_by_keyboard_alone(serve, visit, events):
    page = visit(serve(events))
    press(page, "o")
    expect(page.locator("#rows .name")).to_have_text(["many", "few", "none"])
    press(page, "Shift+K")
    expect(page.locator("#text .chip")).to_have_text(["gold NONE ≠ system NEG", "NONE", "✓ MOD", "+ NONE"])
    expect(page.locator("#own-f1")).to_have_text("33.3")
    press(page, "ArrowDown")
    expect(page.locator("#reason")).to_contain_text("No trigger is on record")
    press(page, "a x ArrowDown 3")
    assert gold(events, 2) == [event("sail", "NEG"), event("leave", "MOD"), event("slept", "MOD")]
    expect(page.locator("#own-f1")).to_have_text("66.7")
    expect(page.locator("#saved")).to_have_text("✓ Saved")
    press(page, "u Control+z Shift+U d")
    expect(page.locator("#asked")).to_have_text("1 suggestion is still open.")
    press(page, "x")
    assert gold(events, 2) == [event("sail", "NEG"), event("leave", "MOD")]
    expect(page.locator("#name")).to_have_text("few")
    press(page, "Shift+A d h")
    expect(page.locator("#progress")).to_have_text("2 of 3 documents done")
    expect(page.locator("#rows .name")).to_have_text(["none"])
    assert gold(events, 0) == gold(events, 1)
    press(page, "h l =man Enter")
    expect(page.locator("#name")).to_have_text("many")
    page.go_back()
    expect(page.locator("#name")).to_have_text("none")


def test_offsets_are_right_after_emoji_and_crlf(serve, visit, saved, marked):
    path = saved(marked("🎉👩‍👩‍👧 Day one\r\n\r\ngive 𝟓 mg of cafe\u0301ine, then rest.\r\n😀 No fever today."))
    page = visit(serve(path))
    expect(page.locator("#marks")).to_be_hidden()  # with no system, there is nothing for the legend to explain
    press(page, "/ =give Enter ArrowRight Shift+ArrowRight Enter =Dose Enter f =unit=mg Enter")
    assert gold(path) == [("Dose", "𝟓 mg", {"unit": "mg"})]
    press(page, "Shift+ArrowRight Shift+ArrowRight , g Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowLeft .")
    assert gold(path) == [("Dose", "ive 𝟓 mg of cafe\u0301", {"unit": "mg"})]
    drag(page, "fever")
    press(page, "Enter =con Enter n t t e")
    features = {"label": "NEG", "negated": True, "temporality": "hypothetical", "experiencer": "other"}
    assert gold(path)[1] == ("Concept", "fever", features)
    press(page, "g s ArrowUp")
    expect(page.locator("#chosen mark")).to_have_text(re.compile("^(give|𝟓|mg|of)$"))
    press(page, "/ =👩‍👩‍👧 Enter m c =Family Enter")
    assert gold(path)[0][:2] == ("Family", "👩‍👩‍👧")


def test_users_text_stays_text(serve, visit, saved, marked):
    features = {MARKUP: MARKUP, "explanation": [{"rule": MARKUP, "effect": MARKUP}], "constructor": MARKUP}
    system = [(MARKUP, "fell", features), ("__proto__", "ell", {})]
    page = visit(serve(saved(marked(f"{MARKUP} fell", MARKUP, system, **{MARKUP: []})), set_name=MARKUP))
    press(page, "Shift+A ArrowRight ArrowRight")
    for part in ("#name", "#corpus", "#rows", "#types", "#text", "#chosen", "#reason"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    press(page, "f")
    expect(page.locator("#options")).to_contain_text(MARKUP)


def test_a_second_tab_is_told_of_the_conflict_and_loses_no_edit(serve, visit, events):
    first, second = visit(address := serve(events)), visit(address)
    second.route("**/api/status*", lambda route: None)  # so that it cannot learn of the change in time
    press(first, "ArrowRight 3")
    press(second, "ArrowRight ArrowRight 4")
    expect(second.locator("#notice")).to_contain_text("Conflict")
    expect(second.locator("#saved")).to_have_text("Not saved")
    assert gold(events) == [event("sail", "MOD"), event("leave", "MOD")]
    click(second, "Make my edit")
    assert gold(events) == [event("sail", "MOD"), event("leave", "NEGMOD")]
    expect(first.locator("#notice")).to_contain_text("changed in another tab or on disk")
    expect(first.locator("#text")).to_contain_text("gold NEGMOD")


def test_a_file_that_is_damaged_and_mended_on_disk_is_followed(serve, visit, events):
    page, content = visit(serve(events)), events.read_bytes()
    events.write_bytes(content[:40])
    expect(page.locator("#text")).to_contain_text("broken JSON")
    press(page, "ArrowRight x")
    events.write_bytes(content.replace(b"few", b"mended"))
    expect(page.locator("#name")).to_have_text("mended")


def test_an_edit_that_gets_no_answer_is_not_shown_as_saved(serve, visit, events):
    page = visit(serve(events))
    page.route("**/api/edit*", lambda route: route.abort())
    press(page, "ArrowRight 3")
    expect(page.locator("#saved")).to_have_text("Not saved")
    expect(page.locator("#text .chip").first).to_have_text("✓ NEG")


def test_a_saved_list_reruns_the_document_and_a_mistake_shows_its_line(serve, visit, saved, marked, drug_config):
    path = saved(marked("Give aspirin in water, then insulin.", Key=[("Drug", "aspirin", {}), ("Drug", "insulin", {})]))
    page = visit(serve(path, config=WatchedPipeline(str(drug_config))))
    expect(page.locator("#f1")).to_have_text("50.0")
    drug_config.with_name("drugs.lst").write_text("insulin\nwater\n")
    expect(page.locator("#rerun li")).to_contain_text(["lost aspirin", "gained insulin"])
    expect(page.locator("#rerun small")).to_contain_text(["no longer found: Drug", "now found: Drug"])
    press(page, "Space Space")
    expect(page.locator("#chosen mark")).to_have_text("insulin")
    drug_config.write_text(drug_config.read_text().replace("<list>", "<lists>"))
    expect(page.locator("#faults code")).to_contain_text('2 │ <resource type="gate-gazetteer"><lists>')
    expect(page.locator("#rerun")).to_be_hidden()


def test_a_grammar_shows_the_feature_that_it_changed_and_its_own_faulty_line(serve, visit, saved, marked, drug_config):
    rule = 'Phase: P\nInput: Drug\nRule: R\n({Drug}):drug\n--> :drug.Dose = {mg = "%s"}\n'
    (grammar := drug_config.with_name("doses.jape")).write_text(rule % "1.5")
    step = '<resource type="jape" grammar="doses.jape"/></pipeline>'
    drug_config.write_text(drug_config.read_text().replace("</pipeline>", step))
    path = saved(marked("Give aspirin.", Key=[("Dose", "aspirin", {"mg": 1.5})]))
    page = visit(serve(path, config=WatchedPipeline(str(drug_config)), types=["Dose"]))
    expect(page.locator("#text .chip")).to_have_text('gold mg=1.5 ≠ system mg="1.5"')
    grammar.write_text(rule % "2")
    expect(page.locator("#rerun small")).to_have_text("mg=1.5 → mg=2")
    expect(page.locator("#text .chip")).to_have_text("gold mg=1.5 ≠ system mg=2")
    grammar.write_text((rule % "2").replace("{Drug}", "DRUG"))
    expect(page.locator("#faults")).to_contain_text("doses.jape:4:2: unknown macro 'DRUG'")
    expect(page.locator("#faults code")).to_have_text("4 │ (DRUG):drug")


def test_only_what_is_in_sight_is_drawn(serve, visit, saved, marked):
    long = marked("It did not sail. " * 3000 + "The end.", "long")
    for start in range(11, 51_000, 17):
        long.annotations.add("Event", start, start + 4, {"label": "NEG"})
    path = saved(long, *(marked("Short.", f"short {number}") for number in range(300)))
    page = visit(serve(path))
    press(page, "/ =end Enter 2 ArrowLeft a")
    assert gold(path) == [event("sail", "NEG"), event("end", "NEG")]
    expect(page.locator("#text [aria-current]")).to_be_in_viewport()
    assert page.locator("#text .chip").count() < 1500
    assert page.locator("#rows a").count() < 60
