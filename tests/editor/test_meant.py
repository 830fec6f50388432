"""In the browser: the editor saves only what the user meant."""

import pytest

from scopegate.editor.saving.copies import copy_for_editing
from scopegate.pipeline import ReadOptions
from tests.editor.driving import click, drag, expect, gold, press, settle

NOTES = ["Seen today for a headache.", "No fever. She has a cough and a rash.", "Feels well."]
USUAL = {"label": "NONE", "negated": False, "temporality": "recent", "experiencer": "patient"}


def words(path, row=0):
    return (found := gold(path, row)) and [one[1] for one in found]


@pytest.fixture
def notes(saved, marked):
    """Three notes with no gold, and a stored run's concepts."""
    found = [["headache"], ["fever", "cough", "rash"], []]
    systems = [[("Concept", term, USUAL) for term in terms] for terms in found]
    return saved(*(marked(text, name, system) for text, name, system in zip(NOTES, "abc", systems, strict=True)))


def test_a_mention_gets_the_configs_type_though_the_first_note_has_no_term(serve, visit, tmp_path, clinical):
    (tmp_path / "notes").mkdir()
    for name, text in zip("abc", NOTES, strict=True):
        (tmp_path / "notes" / f"{name}.txt").write_text(text)
    copy_for_editing(tmp_path / "notes", tmp_path / "gold", ReadOptions())
    page = visit(serve(tmp_path / "gold", config=clinical))
    expect(page.locator("#running")).to_be_hidden()
    drag(page, "eadac")
    click(page, "NONE")
    [(type, mention, _)] = gold(tmp_path / "gold")
    assert (type, mention) == ("Concept", "headache")
    expect(page.locator("#f1")).to_have_text("0.0")
    expect(page.locator("#command")).to_contain_text("scopegate score concepts")


def test_with_no_type_to_go_by_the_user_is_asked(serve, visit, saved, marked):
    page = visit(serve(path := saved(marked("Give aspirin."))))
    press(page, "/ =aspirin Enter a")
    assert gold(path) is None
    press(page, "=Drug Enter")
    assert gold(path) == [("Drug", "aspirin", {})]


def test_a_double_click_acts_once(serve, visit, notes):
    page = visit(serve(notes) + "#1.2")
    press(page, "ArrowDown")
    click(page, "Accept A", times=2)
    assert words(notes, 1) == ["fever"]
    click(page, "Accept all")
    click(page, "Mark done", times=2)
    expect(page.locator("#name")).to_have_text("c")
    expect(page.locator("#confirm")).to_be_hidden()
    assert gold(notes, 2) is None


def test_a_second_d_does_not_mark_an_unseen_note_and_done_can_be_taken_back(serve, visit, notes):
    page = visit(serve(notes) + "#1.2")
    press(page, "Shift+A")
    page.evaluate("performance.now = () => 0")  # however slow this machine is
    press(page, "d d")
    expect(page.locator("#asked")).to_contain_text("only just opened")
    assert gold(notes, 2) is None
    press(page, "x")
    assert gold(notes, 2) == []
    press(page, "j j d")
    assert gold(notes, 2) is None


def test_done_asks_about_open_suggestions_and_undo_goes_back_to_that_note(serve, visit, notes):
    page, before = visit(serve(notes)), notes.read_bytes()
    press(page, "d d Enter")
    assert notes.read_bytes() == before
    click(page, "Mark done")
    expect(page.locator("#asked")).to_contain_text("no findings")
    click(page, "Leave it out")
    press(page, "d a")
    assert [words(notes, 0), words(notes, 1)] == [[], ["fever", "cough", "rash"]]
    click(page, "Undo")
    click(page, "Undo")
    expect(page.locator("#name")).to_have_text("a")
    assert notes.read_bytes() == before


def test_accepting_all_keeps_corrections_and_deletions(serve, visit, notes):
    page = visit(serve(notes) + "#1.2")
    press(page, "ArrowDown 2 ArrowDown a ArrowLeft x")
    page.reload()
    click(page, "Accept all")
    assert [(one[1], one[2]["label"]) for one in gold(notes, 1)] == [("fever", "NEG"), ("rash", "NONE")]
    expect(page.locator("#text .chip.rejected")).to_have_count(1)


def test_a_key_pressed_while_another_tabs_change_loads_is_not_shown_as_saved(serve, visit, notes, tab):
    page = visit(serve(notes) + "#1.2")
    press(page, "ArrowDown 2")
    held = []
    page.route("**/api/view*", lambda route: held.append(route))
    with page.expect_request("**/api/view*"):
        tab(notes, "1.2").do("accept", "rash")
    page.keyboard.press("3")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.locator("#notice")).to_contain_text("What you pressed meanwhile was not done")
    expect(page.locator("#saved")).to_have_text("Not saved")


def test_enter_on_a_conflict_overwrites_nothing(serve, visit, notes, tab):
    page = visit(serve(notes))
    page.route("**/api/status*", lambda route: None)  # so that it cannot learn of the change in time
    tab(notes).do("change", "headache", features={"label": "MOD"})
    press(page, "ArrowDown 2")
    expect(page.locator("#notice button")).to_have_text(["Close Esc"])
    press(page, "Enter")
    assert gold(notes)[0][2]["label"] == "MOD"


def test_a_value_that_would_stop_the_scorer_is_refused(serve, visit, notes):
    page = visit(serve(notes))
    for feature, fault in (("temporality=past", "historical"), ("Label=NEGATED", "NEGMOD")):
        press(page, f"ArrowRight f ={feature} Enter")
        expect(page.locator("#notice")).to_contain_text(fault)
    assert gold(notes) is None
    expect(page.locator("#chosen")).not_to_contain_text("past")
    press(page, "3 4")
    assert gold(notes)[0][2]["negated"] is True


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_search_ends_when_its_document_opens(serve, visit, notes, by_mouse):
    page = visit(serve(notes))
    expect(page.locator("#rows .name")).to_have_text(["a", "b", "c"])
    press(page, "l =c")
    page.click("#rows a") if by_mouse else press(page, "Enter")
    expect(page.locator("#name")).to_have_text("c")
    expect(page.locator("#rows a")).to_have_count(3)
    press(page, "d")
    expect(page.locator("#name")).to_have_text("a")


def test_a_note_is_followed_when_another_program_removes_a_line(serve, visit, notes):
    page, lines = visit(serve(notes) + "#1.2"), notes.read_bytes().splitlines(keepends=True)
    notes.write_bytes(b"".join(lines[1:]))
    expect(page.locator("#rows .name")).to_have_text(["b", "c"])
    press(page, "ArrowDown a")
    assert (words(notes), page.inner_text("#notice")) == (["fever"], "")
    notes.write_bytes(lines[2])
    expect(page.locator("#text")).to_contain_text("no longer")


def test_each_dialog_closes_by_mouse(serve, visit, notes):
    page = visit(serve(notes))
    press(page, "ArrowDown")
    for key, words in (("?", "×"), ("f", "×"), ("d", "Cancel")):
        for close in (lambda words=words: click(page, words), lambda: page.mouse.click(5, 5)):
            press(page, key)
            expect(page.locator("dialog[open]")).to_have_count(1)
            close()
            expect(page.locator("dialog[open]")).to_have_count(0)
    assert gold(notes) is None


def test_a_concepts_buttons_and_differences_are_all_in_sight_on_a_small_screen(serve, visit, saved, marked):
    found = [("Concept", "fever", USUAL | {"degrees": 38.5, "term": "fever", "current": True})]
    key = [("Concept", "high fever", USUAL | {"degrees": 39.5, "current": True})]
    found += [("Concept", word, {"kind": f"{word}-like finding"}) for word in ("cough", "rash", "pain", "itch", "ache")]
    page = visit(serve(saved(marked("No high fever, cough, rash, pain, itch or ache.", system=found, Key=key))))
    press(page, "ArrowDown")
    expect(page.locator("#reason")).not_to_be_empty()
    for part in (page.get_by_text("gold 39.5 ≠ system 38.5"), *page.locator("main button").all()):
        expect(part).to_be_in_viewport(ratio=0.95, timeout=2000)


def test_moving_onto_another_annotation_doubles_nothing(serve, visit, notes):
    page = visit(serve(notes) + "#1.2")
    press(page, "Shift+A ArrowRight / =cough Enter m")
    settle(page)
    expect(page.locator("#notice")).to_contain_text("already has")
    assert words(notes, 1) == ["fever", "cough", "rash"]
