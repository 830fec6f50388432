// Annotations in a few words.
import { choicesOf, html, sameSpan, shown, state } from "./state.js";

const WITH_USUAL_VALUES = ["negated", "temporality", "experiencer", "polarity"];
const NOT_COMPARED = ["relation", "id", "trigger", "segments", "head", "term", "lasting"];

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
  return words.length > 1 ? words.filter((word) => word !== "NONE") : words;
}

const typeWords = ({ type, features }) => cut("relation" in features ? `${type} ${shown(features.relation)}` : type);

export function describe(annotation) {
  const words = telling(annotation),
    goesWithoutSaying = "label" in annotation.features && words.length && state.view.shown.length === 1;
  return [...(goesWithoutSaying ? [] : [typeWords(annotation)]), words.join(" · ")].join(" ").trim();
}

/** The features in which two annotations differ. One that only one of them has counts if `lacking` says so. */
export function differing(one, other, lacking = false) {
  const has = (name) => [one, other].map(({ features }) => Object.hasOwn(features, name));
  const names = one.type === "Event" ? ["label"] : Object.keys({ ...one.features, ...other.features });
  return names.filter(
    (name) =>
      !NOT_COMPARED.includes(name) &&
      (lacking || one.type === "Event" || has(name).every(Boolean)) &&
      JSON.stringify(one.features[name]) !== JSON.stringify(other.features[name]),
  );
}

/** What each of two annotations has where they differ, or null if they do not. */
export function contrast(one, other, lacking = false) {
  if (one.type !== other.type) return [typeWords(one), other.type];
  let names = differing(one, other, lacking);
  if (names.includes("label")) names = names.filter((name) => name !== "negated");
  if (names.length > 1) names = names.filter((name) => name !== "current"); // it follows from the others
  const words = (name, value) => {
    if (value === undefined) return cut(`no ${name}`);
    const speaksForItself = typeof value === "boolean" || ["label", "sense", ...WITH_USUAL_VALUES].includes(name);
    if (shown(one.features[name]) === shown(other.features[name])) return cut(`${name}=${JSON.stringify(value)}`);
    return speaksForItself ? valueWords(name, value) : cut(`${name}=${shown(value)}`);
  };
  if (!names.length) return null;
  return [one, other].map(({ features }) => names.map((name) => words(name, features[name])).join(" · "));
}

export function chipContent(pair) {
  const { gold, system } = pair;
  if (pair.state === "same") return isQuiet(pair) && state.view.shown.length === 1 ? ["✓"] : [`✓ ${describe(gold)}`];
  if (pair.rejected) return ["✕ ", html("s", {}, describe(system))];
  if (pair.state !== "differs") return [{ extra: "+ ", offered: "? " }[pair.state] ?? "", describe(gold ?? system)];
  const sides = contrast(gold, system),
    moved = !sameSpan(gold.span, system.span);
  if (!sides) return [html("b", {}, describe(gold)), moved ? " ≠ other span" : " ≠ system"];
  const type = state.view.shown.length > 1 && gold.type === system.type ? `${typeWords(gold)}: ` : "";
  return [type, "gold ", html("b", {}, sides[0]), " ≠ system ", html("b", {}, sides[1]), moved ? ", other span" : ""];
}

/** Agreement on the commonplace label, which need not catch the eye. */
export const isQuiet = (pair) => pair.state === "same" && ["NONE", "not causal"].includes(telling(pair.gold).join());
