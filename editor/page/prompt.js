// Asks for one line of text, and offers answers that fit what has been typed.
import { byId, html } from "./state.js";

const [dialog, input, holder] = ["prompt", "answer", "options"].map(byId);
let asking = null,
  offered = [],
  pointed = 0;

export const isAsking = () => dialog.open;

function offer() {
  const typed = input.value.trim(),
    lower = typed.toLowerCase();
  const fitting = asking.options.filter((option) => option.toLowerCase().startsWith(lower));
  fitting.sort((a, b) => (b === typed) - (a === typed) || (b.toLowerCase() === lower) - (a.toLowerCase() === lower));
  offered = [...new Set(typed ? [...fitting, typed] : fitting)];
  point(0);
}

function point(position) {
  pointed = (position + offered.length) % (offered.length || 1);
  const option = (words, at) =>
    html(
      "div",
      { id: `option-${at}`, role: "option", "aria-selected": String(at === pointed), onclick: () => answer(words) },
      words,
      asking.newKind && !asking.options.includes(words) && ` (new ${asking.newKind})`,
    );
  holder.replaceChildren(...(asking.options.length ? offered.map(option) : []));
  input.setAttribute("aria-activedescendant", `option-${pointed}`);
  if (pointed) holder.children[pointed]?.scrollIntoView({ block: "nearest" });
  else dialog.scrollTop = 0;
}

function answer(words) {
  dialog.close();
  byId("text").focus({ preventScroll: true });
  if (words) asking.then(words);
}

export function prompt(question, options, then, { newKind, initial = "" } = {}) {
  asking = { options, then, newKind };
  byId("question").textContent = question;
  input.value = initial;
  dialog.showModal();
  input.select();
  offer();
}

/** Whether the key has a meaning of its own here. */
export function promptKey(key) {
  const way = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (way) point(pointed + way);
  else if (key === "Enter" || key === "Escape") answer(key === "Enter" && offered[pointed]);
  else if (key === "Tab") {
    input.value = offered[pointed] ?? input.value;
    offer();
  } else return false;
  return true;
}

/** A key that was pressed before the prompt had opened. */
export function typeAhead(key) {
  if (promptKey(key)) return;
  if (key === "Backspace") input.value = input.value.slice(0, -1);
  else if (Array.from(key).length === 1) input.setRangeText(key, input.selectionStart, input.selectionEnd, "end");
  offer();
}

input.addEventListener("input", offer);
