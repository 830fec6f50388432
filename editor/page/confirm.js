// Asks before a step that the user may not mean. Each answer has a key, and Esc gives none.
import { kbd, fill } from "./panel.js";
import { byId, html } from "./state.js";

const dialog = byId("confirm");
let offered = [];

export const isConfirming = () => dialog.open;

function answer(chosen) {
  dialog.close();
  chosen?.then();
}

/** An answer is { words, key, then }. Cancel has the focus, so that a stray Enter does nothing. */
export function confirm(question, answers) {
  offered = answers;
  const choice = (one) => html("button", { onclick: () => answer(one) }, `${one.words} `, kbd(one.key));
  const cancel = choice({ words: "Cancel", key: "Esc", then() {} });
  fill("confirm", html("p", { id: "asked" }, question), html("div", { class: "buttons" }, answers.map(choice), cancel));
  dialog.showModal();
  cancel.focus();
}

/** Whether the key has a meaning of its own here. */
export function confirmKey(key) {
  const chosen = offered.find((one) => one.key === key.toUpperCase());
  if (chosen || key === "Escape") answer(chosen);
  return Boolean(chosen);
}
