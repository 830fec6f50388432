// Annotations in a few words.
import { choicesOf, html, sameSpan, shown, state } from "./state.js";

const WITH_USUAL_VALUES = ["negated", "temporality", "experiencer", "polarity"];
const NOT_COMPARED = ["relation", "id", "trigger", "segments"];

const cut = (words) => words.replace(/^(.{30}).{2,}/su, "$1…").replace(/\s+/g, " ");
const valueWords = (name, value) => cut(typeof value === "boolean" ? `${value ? "" : "not "}${name}` : shown(value));

/** The label, and whatever else is out of the ordinary. */
function telling({ type, features }) {
  const words = [];
  choicesOf(type).forEach(([name, values], position) => {
    const value = features[name];
    if (value === undefined || (name === "negated" && features.label === "NEG" && value)) return;
    if (WITH_USUAL_VALUES.includes(name) ? value !== values[0] : position === 0 || name === "sense")
      words.push(valueWords(name, value));
  });
  return words;
}

const typeWords = ({ type, features }) => cut("relation" in features ? `${type} ${shown(features.relation)}` : type);

export function describe(annotation) {
  const words = telling(annotation),
    goesWithoutSaying = "label" in annotation.features && words.length && state.view.shown.length === 1;
  return [...(goesWithoutSaying ? [] : [typeWords(annotation)]), words.join(" · ")].join(" ").trim();
}

/** What the gold has and what the system has, where they differ. */
function contrast({ gold, system }) {
  if (gold.type !== system.type) return [typeWords(gold), system.type];
  const known = choicesOf(gold.type).map(([name]) => name);
  const differs = (name) => shown(gold.features[name]) !== shown(system.features[name]);
  let names = Object.keys(system.features).filter(
    (name) => name in gold.features && !NOT_COMPARED.includes(name) && differs(name),
  );
  if (gold.type === "Event") names = known.filter(differs);
  if (names.includes("label")) names = names.filter((name) => name !== "negated");
  if (!names.length) return null;
  return [gold, system].map(({ features }) =>
    names.map((name) => valueWords(name, features[name] ?? "nothing")).join(" · "),
  );
}

export function chipContent(pair) {
  const { gold, system } = pair;
  if (pair.state === "same") return isQuiet(pair) && state.view.shown.length === 1 ? ["✓"] : [`✓ ${describe(gold)}`];
  if (pair.state !== "differs") return [{ extra: "+ ", offered: "? " }[pair.state] ?? "", describe(gold ?? system)];
  const sides = contrast(pair),
    moved = !sameSpan(gold.span, system.span);
  if (!sides) return [html("b", {}, describe(gold)), moved ? " ≠ other span" : " ≠ system"];
  const type = state.view.shown.length > 1 && gold.type === system.type ? `${typeWords(gold)}: ` : "";
  return [type, "gold ", html("b", {}, sides[0]), " ≠ system ", html("b", {}, sides[1]), moved ? ", other span" : ""];
}

/** Agreement on the commonplace label, which need not catch the eye. */
export const isQuiet = (pair) => pair.state === "same" && ["NONE", "not causal"].includes(telling(pair.gold).join());
