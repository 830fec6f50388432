// All around the text: the heading, the score, messages, the chosen annotation and the last rerun.
// A button names its command in `data-command`, and keys.js runs it.
import { describe } from "./labels.js";
import { byId, choicesOf, excerpt, html, isDifference, plural, sameSpan, shown, side, state, usualType } from "./state.js";

const MOST_CHANGES = 300;
const TAKEN_LETTERS = "acdfghjklmosux";
const STANDINGS = {
  same: ["right", "✓ gold and system agree"],
  differs: ["wrong", "≠ gold and system differ"],
  missed: ["wrong", "in the gold only"],
  extra: ["wrong", "the system’s only"],
  offered: ["", "suggested by the system, not scored"],
  alone: ["", "gold"],
};

const kbd = (key) => html("kbd", {}, key);
const percent = (value) => (value == null ? "–" : (100 * value).toFixed(1));
const fill = (id, ...children) => byId(id).replaceChildren(...children.flat().filter((child) => child != null && child !== false));

export function button(command, words, key, attributes = {}, ...parameters) {
  const node = html("button", { "data-command": command, ...attributes }, words, key && [" ", kbd(key)]);
  return Object.assign(node, { parameters });
}

export function showSaved(words, failed = false) {
  Object.assign(byId("saved"), { textContent: words, className: failed ? "wrong" : "" });
}

let fading;
/** A mild message goes by itself, and never takes the place of a serious one. */
export function notify(message, { mild = false, buttons = [] } = {}) {
  if (mild && byId("notice").querySelector(":not(.mild).banner")) return;
  clearTimeout(fading);
  const actions = !mild && html("span", { class: "buttons" }, buttons, button("dismiss", "Close", "Esc"));
  fill("notice", message && html("div", { class: mild ? "banner mild" : "banner" }, message, actions));
  if (mild) fading = setTimeout(() => fill("notice"), 3500);
}

export function drawFaults(faults, running) {
  const banner = ({ message, line, source }) => html("div", { class: "banner" }, html("b", {}, "The config cannot run. "), message,
    source != null && html("code", {}, `${line} │ ${source}`));
  if (byId("faults").drawn !== JSON.stringify(faults)) fill("faults", faults.map(banner));
  byId("faults").drawn = JSON.stringify(faults);
  byId("running")?.toggleAttribute("hidden", !running);
}

function drawTypes({ types, counts }) {
  const box = (type) => html("label", {}, html("input", { type: "checkbox", checked: type.shown, "data-type": type.name }), type.name,
    type.shown && Object.hasOwn(counts, type.name) && Object.keys(counts).length > 1 && html("small", {}, ` ${percent(counts[type.name].f1)}`));
  const others = types.filter((type) => type.found && !type.shown), open = byId("types").querySelector("[open]") != null;
  fill("types", types.filter((type) => type.shown).map(box),
    others.length > 0 && html("details", { open }, html("summary", {}, `${plural(others.length, "other type")}…`), others.map(box)));
}

export function drawHeading() {
  const { view, pairs } = state, differences = pairs.filter(isDifference).length;
  const offered = pairs.filter((pair) => pair.state === "offered").length;
  document.title = `${view.name} · scopegate edit`;
  fill("name", view.name);
  fill("toolbar",
    button("undo", "Undo", "U", { disabled: !view.undo }), button("redo", "Redo", "⇧U", { disabled: !view.redo }),
    button("acceptAll", "Accept all", "⇧A", { disabled: !pairs.some((pair) => pair.system && pair.state !== "same") }),
    button("done", view.done ? "✓ Done" : "Mark done", "D", { "aria-pressed": String(view.done) }), button("help", "Keys", "?"));
  const scored = view.has_system && view.has_gold;
  const lack = view.has_system ? "No gold yet" : view.running || view.faults.length ? "" : "No system to compare with: start the editor with --config";
  fill("score",
    scored ? html("span", { title: "Strict micro F1 of the types shown" }, "F1 ", html("b", { id: "f1" }, percent(view.f1))) : lack && html("span", {}, lack),
    scored && html("span", {}, html("b", { id: "differences" }, plural(differences, "difference"))),
    offered > 0 && html("span", {}, `${offered.toLocaleString("en")} suggested`),
    html("span", { id: "running" }, "Running the config…"));
  drawTypes(view);
  drawFaults(view.faults, view.running);
}

/** The first feature's values are on the digits; each other feature has a letter of its name. */
export function featureKeys(type) {
  let taken = TAKEN_LETTERS;
  return choicesOf(type).map(([name, values], position) => {
    const letter = position ? [...name.toLowerCase(), ..."bqvwyz"].find((one) => /[a-z]/.test(one) && !taken.includes(one)) : null;
    taken += letter ?? "";
    return { name, values, letter };
  });
}

function featureRow({ name, values, letter }, position, { gold, system } = {}) {
  const has = (annotation, value) => annotation != null && annotation.features[name] === value;
  const choice = (value, at) => button("setFeature", shown(value), position === 0 && String(at + 1), {
    "aria-pressed": String(has(gold, value)), class: has(system, value) && "its", title: has(system, value) && "The system’s value",
  }, name, value);
  return html("div", { class: "buttons" }, html("span", { class: "feature" }, `${name} `, letter && kbd(letter.toUpperCase())), values.map(choice));
}

function otherFeatures(who, annotation, listed) {
  const entries = Object.entries(annotation?.features ?? {}).filter(([name]) => !listed.includes(name));
  return entries.length > 0 && html("p", { class: "hint" }, `${who}: `, entries.map(([name, value]) => `${name}=${shown(value).slice(0, 200)}`).join(", "));
}

const grain = () => button("grain", state.byCharacter ? "by character" : "by word", "G");

function pairPanel(pair) {
  const { gold, system } = pair, { type, span, features } = side(pair), [css, standing] = STANDINGS[pair.state];
  const keys = featureKeys(type), listed = keys.map(({ name }) => name);
  return [
    html("p", {}, html("mark", {}, excerpt(span)), ` ${type} · `, html("b", { class: css }, standing),
      pair.given && html("span", { class: "hint" }, " (the system labels this span, but did not find it)")),
    gold && system && !(sameSpan(gold.span, system.span) && gold.type === system.type) && html("p", {}, `The system’s ${system.type}: `, html("mark", {}, excerpt(system.span))),
    ...keys.map((key, position) => featureRow(key, position, pair)),
    html("div", { class: "buttons" },
      button("accept", "Accept the system’s", "A", { disabled: !system || pair.state === "same" }), button("delete", "Delete", "X", { disabled: !gold }),
      button("retype", "Type", "C"), button("feature", "Feature", "F"), "relation" in features && button("relation", `Relation ${shown(features.relation)}`, "R")),
    html("div", { class: "buttons" }, html("span", { class: "feature" }, "move an edge"),
      button("edge", "start", ",", { title: "Move the start back" }, 0, -1), button("edge", "start", ".", { title: "Move the start on" }, 0, 1),
      button("edge", "end", "⇧←", { title: "Move the end back" }, 1, -1), button("edge", "end", "⇧→", { title: "Move the end on" }, 1, 1), grain()),
    otherFeatures("Gold", gold, listed), otherFeatures("System", system, listed),
  ];
}

function selectionPanel() {
  const usual = usualType(), [first] = featureKeys(usual);
  const types = [...new Set([usual, ...state.view.shown])].slice(0, 12);
  return [
    html("p", {}, html("mark", {}, excerpt(state.selection)), ` selected, ${state.selection.join("–")}`),
    html("div", { class: "buttons" }, html("span", { class: "feature" }, "add as"),
      types.map((type) => button("add", type, type === usual && "A", {}, type)), button("addAs", "Any type…", "Enter"),
      state.chosen?.gold && button("moveHere", `Move “${excerpt(state.chosen.gold.span, 20)}” here`, "M")),
    first && featureRow(first, 0),
    html("p", { class: "hint" }, kbd("←"), kbd("→"), kbd("↑"), kbd("↓"), " move the selection, ", kbd("⇧←"), kbd("⇧→"), " its end, ", kbd(","), kbd("."), " its start, by ",
      state.byCharacter ? "character " : "word ", kbd("G"), ". ", kbd("Esc"), " leaves it."),
  ];
}

const welcome = () => [
  html("p", {}, kbd("↓"), " goes to the next difference, and ", kbd("→"), " to the next annotation. ", kbd("A"), " accepts the system’s, a digit sets the label, and ", kbd("X"), " deletes."),
  html("p", {}, "To add an annotation, select its text with the mouse, or press ", kbd("S"), " or ", kbd("/"), "."),
  html("p", {}, kbd("D"), " marks the document as done and opens the next. ", kbd("?"), " shows every key."),
];

export function drawChosen() {
  fill("chosen", state.selection ? selectionPanel() : state.chosen ? pairPanel(state.chosen) : welcome());
  if (state.selection || !state.chosen) fill("reason");
}

export function drawMeasures(measures) {
  const words = ({ task, values = [], fault }) => (fault || values.length > 0) && html("span", {}, `${task}: `, fault,
    values.flatMap(([title, value], at) => [at ? ", " : "", `${title} `, html("b", {}, percent(value))]));
  fill("measures", measures.map(words));
  byId("measures").className = "";
}

/** The explanation is the report's. */
export function drawExplanation(decision, source) {
  if (!decision) return fill("reason");
  fill("reason", decision.cause && html("p", {}, html("b", { class: "wrong" }, `${decision.cause}. `), html("span", { class: "hint" }, decision.advice)),
    window.scopegate.detail(source, decision));
}

export function drawRerun(rerun) {
  byId("rerun").hidden = !rerun;
  if (!rerun) return;
  const number = (kind) => rerun.changes.filter((change) => change.kind === kind).length;
  const words = (annotation, span) => (annotation ? describe(annotation) + (sameSpan(annotation.span, span) ? "" : ` on “${excerpt(annotation.span, 30)}”`) : "nothing");
  const entry = ({ kind, span, before, after }, at) => html("li", {}, button("goToChange", [
    html("b", { class: { gained: "right", lost: "wrong" }[kind] }, { gained: "▲ gained ", lost: "▼ lost ", changed: "● changed " }[kind]), excerpt(span, 40),
    html("small", {}, `${words(before, span)} → ${words(after, span)}`)], null, { tabindex: -1 }, at));
  fill("rerun", html("div", { class: "buttons" }, button("closeRerun", "×", null, { "aria-label": "Close" })),
    html("h2", {}, `After saving ${rerun.files.slice(0, 3).join(", ")}`),
    html("p", {}, "F1 ", html("b", {}, `${percent(rerun.before)} → ${percent(rerun.after)}`), html("br", {}),
      rerun.changes.length ? [`${number("gained")} gained, ${number("lost")} lost, ${number("changed")} changed `, kbd("Space")] : "Nothing changed in this document."),
    html("ul", {}, rerun.changes.slice(0, MOST_CHANGES).map(entry)));
}
