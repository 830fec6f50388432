// The keys, and the help page that lists them.
import { commands, general } from "./commands.js";
import { isInConflict } from "./session.js";
import { byId, html, state } from "./state.js";

const accept = () => (state.selection ? ["add"] : ["accept"]);
const enter = () => (isInConflict() ? ["dismiss"] : state.selection ? ["addAs"] : ["accept"]);
const digits = Object.fromEntries(Array.from({ length: 9 }, (_, at) => [at + 1, ["digit", at + 1]]));

/** By heading: what a line of the help says, the keys as it shows them, and each key's command with its parameters. */
const KEYS = {
  Move: [
    ["Next or previous difference", "↓ ↑", { ArrowDown: ["across", 1], ArrowUp: ["across", -1] }],
    ["Next or previous annotation", "→ ←", { ArrowRight: ["along", 1], ArrowLeft: ["along", -1] }],
    ["Next gain or loss after a rerun", "Space", { " ": ["nextChange", 1], "Shift+ ": ["nextChange", -1] }],
    ["Close a message, or choose nothing", "Esc", { Escape: ["escape"] }],
  ],
  Correct: [
    ["Accept the system’s, and go on", "A Enter", { a: accept, Enter: enter }],
    ["Accept all that you have not touched", "⇧A", { "Shift+a": ["acceptAll"] }],
    ["Set the label", "1 … 9", digits],
    ["Change another feature, by its letter", "N T E …", {}],
    ["Set or remove any feature", "F", { f: ["feature"] }],
    ["Change the type", "C", { c: ["retype"] }],
    ["Put a part in another relation", "R", {}],
    ["Delete, or reject a suggestion", "X Del", { x: ["delete"], Delete: ["delete"], Backspace: ["delete"] }],
    [
      "Undo, redo",
      "U ⇧U",
      { u: ["undo"], "Ctrl+z": ["undo"], "Shift+u": ["redo"], "Ctrl+Shift+z": ["redo"], "Ctrl+y": ["redo"] },
    ],
  ],
  "Move an edge": [
    ["The end", "⇧← ⇧→", { "Shift+ArrowLeft": ["edge", 1, -1], "Shift+ArrowRight": ["edge", 1, 1] }],
    ["The start", ", .", { ",": ["edge", 0, -1], ".": ["edge", 0, 1] }],
    ["By words, or by characters", "G", { g: ["grain"] }],
    ["Both, to the selected text", "M", { m: ["moveHere"] }],
  ],
  Add: [
    ["Select a word; arrows then move it", "S", { s: ["startSelecting"] }],
    ["Find text, and select it", "/", { "/": ["find"] }],
    ["Add the selection as any type", "Enter", {}],
    ["As the last type; with a label", "A 1 … 9", {}],
  ],
  Documents: [
    ["Mark as done, and open the next", "D", { d: ["done"] }],
    [
      "Next, previous, first not done",
      "J K ⇧K",
      { j: ["document", 1], k: ["document", -1], "Shift+k": ["firstDocument"] },
    ],
    ["Find one by name", "L", { l: ["findDocument"] }],
    ["Most differences first", "O", { o: ["toggle", "ranking"] }],
    ["With --learn: least sure first", "⇧O", { "Shift+o": ["toggle", "doubting"] }],
    ["With --learn: show new suggestions", "⇧S", { "Shift+s": ["takeSuggestions"] }],
    ["Hide those done", "H", { h: ["toggle", "hide-done"] }],
    ["These keys", "?", { "?": ["help"] }],
  ],
};
const BINDINGS = new Map(
  Object.values(KEYS)
    .flat()
    .flatMap(([, , keys]) => Object.entries(keys)),
);

/** Shift does not count in a digit or a sign, for which some keyboards need it. Caps Lock never does. */
export function keyName({ key, shiftKey, ctrlKey, metaKey }) {
  const isSign = key.length === 1 && !/[a-z ]/i.test(key);
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey && !isSign ? "Shift+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}

export const isBound = (name) => BINDINGS.has(name) || /^[a-z]$/.test(name);

/** Holding a key moves, but never accepts, deletes or marks as done what has not been seen. */
export const isRepeatable = (name) => /Arrow|^[,.jku]$|^Ctrl\+z$/.test(name);

export const run = (command, ...parameters) =>
  state.view || command in general ? commands[command](...parameters) : null;

export function press(name) {
  const binding = BINDINGS.get(name) ?? ["letter", name];
  return run(...(typeof binding === "function" ? binding() : binding));
}

const line = ([words, keys]) =>
  html(
    "p",
    {},
    html(
      "span",
      {},
      keys.split(" ").map((key) => (key === "…" ? "… " : html("kbd", {}, key))),
    ),
    words,
  );
byId("help").append(
  html(
    "div",
    {},
    Object.entries(KEYS).map(([heading, lines]) => html("section", {}, html("h2", {}, heading), lines.map(line))),
  ),
);
