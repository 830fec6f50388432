// The panel under the text: the chosen annotation or the selection, what can be done with it, and the system's reason.
import { differing } from "./labels.js";
import { button, fill, kbd } from "./panel.js";
import { choicesOf, excerpt, html, sameSpan, shown, side, state, usualType } from "./state.js";

const TAKEN_LETTERS = "acdfghjklmosux";
const STANDINGS = {
  same: ["right", "✓ gold and system agree"],
  differs: ["wrong", "≠ gold and system differ"],
  missed: ["wrong", "only the gold has it"],
  extra: ["wrong", "only the system has it"],
  offered: ["", "suggested, and not scored"],
  alone: ["", "gold"],
};

/** The first feature's values are on the digits; each other feature has a letter of its name. */
export function featureKeys(type) {
  let taken = TAKEN_LETTERS;
  const isConcept = choicesOf(type).some(([name]) => name === "temporality");
  return choicesOf(type).map(([name, values], position) => {
    const letter = position
      ? [...name.toLowerCase(), ..."bqvwyz"].find((one) => /[a-z]/.test(one) && !taken.includes(one))
      : null;
    taken += letter ?? "";
    return { name, values, letter, isConcept };
  });
}

const row = (title, ...buttons) =>
  html(
    "div",
    { class: "row" },
    html("span", { class: "feature" }, title),
    html("div", { class: "buttons" }, ...buttons),
  );

/** The gold's value is pressed. The system's has dashes, where it is another. */
function featureRow({ name, values, letter, isConcept }, position, { gold, system } = {}) {
  const has = (annotation, value) => annotation != null && annotation.features[name] === value;
  const choice = (value, at) => {
    const its = has(system, value) && !has(gold, value);
    const looks = { "aria-pressed": String(has(gold, value)), class: its && "its", title: its && "The system’s value" };
    return button(
      "setFeature",
      isConcept && value === "NONE" ? "NONE (present)" : shown(value),
      position === 0 && String(at + 1),
      looks,
      name,
      value,
    );
  };
  return row([`${name} `, letter && kbd(letter.toUpperCase())], values.map(choice));
}

const brief = (value) => shown(value).slice(0, 200);

/** The features that have no buttons. Those in which the sides differ come apart, to stand where they are seen. */
function otherFeatures({ gold, system, state: standing }, listed) {
  const unlisted = (name) => !listed.includes(name);
  const disputed = standing === "differs" ? differing(gold, system).filter(unlisted) : [];
  const rest = Object.entries({ ...system?.features, ...gold?.features })
    .filter(([name]) => unlisted(name) && !disputed.includes(name))
    .map(([name, value]) => {
      const lacking = gold && !Object.hasOwn(gold.features, name);
      return `${name}=${brief(value)}${lacking ? " (the system’s)" : ""}`;
    });
  const written = (one, name) => html("b", {}, brief(JSON.stringify(one.features[name]))); // "1" is not 1
  const dispute = (name) =>
    row(name, html("span", {}, "gold ", written(gold, name), " ≠ system ", written(system, name)));
  return [disputed.map(dispute), rest.length > 0 && html("p", { class: "hint" }, rest.join(", "))];
}

function pairPanel(pair) {
  const { gold, system } = pair,
    { type, span, features } = side(pair),
    [css, standing] = pair.rejected ? ["", "you rejected it"] : STANDINGS[pair.state];
  const isElsewhere = gold && system && !(sameSpan(gold.span, system.span) && gold.type === system.type);
  const keys = featureKeys(type),
    [disputes, others] = otherFeatures(pair, [...keys.map(({ name }) => name), "relation"]);
  return [
    html(
      "p",
      {},
      html("mark", {}, excerpt(span, 40)),
      ` ${type} · `,
      html("b", { class: css }, standing),
      pair.learnt && html("span", { class: "hint" }, ` (by the learner, with a score of ${pair.score.toFixed(2)})`),
      pair.given && html("span", { class: "hint" }, " (the system labels this span, but did not find it)"),
      isElsewhere && [` · the system’s ${system.type}: `, html("mark", {}, excerpt(system.span, 50))],
    ),
    html(
      "div",
      { class: "buttons" },
      button("accept", gold ? "Take the system’s" : "Accept", "A", { disabled: !system || pair.state === "same" }),
      button("delete", gold ? "Delete" : "Reject", "X", { disabled: pair.rejected }),
      button("retype", "Type", "C"),
      button("feature", "Feature", "F"),
      "relation" in features && button("relation", `Relation ${shown(features.relation)}`, "R"),
    ),
    html(
      "div",
      { class: "rows" },
      disputes,
      keys.map((key, position) => featureRow(key, position, pair)),
    ),
    html(
      "div",
      { class: "buttons" },
      html("span", { class: "feature" }, "move the start"),
      button("edge", "‹", ",", { "aria-label": "Move the start back" }, 0, -1),
      button("edge", "›", ".", { "aria-label": "Move the start on" }, 0, 1),
      html("span", { class: "feature" }, "the end"),
      button("edge", "‹", "⇧←", { "aria-label": "Move the end back" }, 1, -1),
      button("edge", "›", "⇧→", { "aria-label": "Move the end on" }, 1, 1),
      button("grain", state.byCharacter ? "by character" : "by word", "G"),
    ),
    others,
  ];
}

function selectionPanel() {
  const usual = usualType(),
    [first] = featureKeys(usual);
  const types = [...new Set([usual, ...state.view.shown])].filter(Boolean).slice(0, 12);
  return [
    html("p", {}, html("mark", {}, excerpt(state.selection)), ` selected, ${state.selection.join("–")}`),
    row(
      "add as",
      types.map((type) => button("add", type, type === usual && "A", {}, type)),
      button("addAs", types.length ? "Another type…" : "A new type…", "Enter"),
      state.chosen?.gold && button("moveHere", `Move “${excerpt(state.chosen.gold.span, 20)}” here`, "M"),
    ),
    first && featureRow(first, 0),
    html(
      "p",
      { class: "hint" },
      kbd("←"),
      kbd("→"),
      kbd("↑"),
      kbd("↓"),
      " move the selection, ",
      kbd("⇧←"),
      kbd("⇧→"),
      " its end, ",
      kbd(","),
      kbd("."),
      " its start, by ",
      state.byCharacter ? "character " : "word ",
      kbd("G"),
      ". ",
      kbd("Esc"),
      " leaves it.",
    ),
  ];
}

const welcome = () => [
  html(
    "p",
    {},
    kbd("↓"),
    " goes to the next difference, and ",
    kbd("→"),
    " to the next annotation. ",
    kbd("A"),
    " accepts the system’s, a digit sets the label, and ",
    kbd("X"),
    " deletes or rejects.",
  ),
  html("p", {}, "To add an annotation, select its text with the mouse, or press ", kbd("S"), " or ", kbd("/"), "."),
  html("p", {}, kbd("D"), " marks the document as done and opens the next. ", kbd("?"), " shows every key."),
];

export function drawChosen() {
  fill("chosen", state.selection ? selectionPanel() : state.chosen ? pairPanel(state.chosen) : welcome());
  if (state.selection || !state.chosen) fill("reason");
}

/** The explanation is the report's. */
export function drawExplanation(decision, source) {
  if (!decision) return fill("reason");
  fill(
    "reason",
    decision.cause &&
      html(
        "p",
        {},
        html("b", { class: "wrong" }, `${decision.cause}. `),
        html("span", { class: "hint" }, decision.advice),
      ),
    window.scopegate.detail(source, decision),
  );
}
