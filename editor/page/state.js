// What the page knows, and how it asks the server. Offsets count code points everywhere.
export const { html } = window.scopegate;
export const byId = (id) => document.getElementById(id);

export const state = {
  key: "", // of the open document
  view: null,
  pairs: [],
  points: [], // the text, one code point each
  chosen: null, // a pair
  selection: null, // [start, end] of text that is to be annotated
  at: 0, // where moving goes on from, when nothing is chosen
  byCharacter: false,
  lastType: null,
};

/** For a document that opened because another was marked as done: { key, undo, at }. Undo goes back there. */
export const arrivals = new Map();

export const side = (pair) => pair.gold ?? pair.system;
export const slice = ([start, end]) => state.points.slice(start, end).join("");
export const excerpt = ([start, end], most = 80) =>
  slice([start, Math.min(end, start + most)]) + (end > start + most ? "…" : "");
export const sameSpan = (one, other) => one[0] === other[0] && one[1] === other[1];
export const choicesOf = (type) => state.view.types.find((one) => one.name === type)?.choices ?? [];
export const shown = (value) => (typeof value === "string" ? value : JSON.stringify(value));
export const isDifference = (pair) => ["differs", "missed", "extra"].includes(pair.state);
/** Null until the user has said which type they are adding, where there are several or none. */
export const usualType = () => (state.view.shown.includes(state.lastType) ? state.lastType : state.view.usual);
export const openPairs = () => state.pairs.filter((pair) => pair.open);
export const percent = (value) => (value == null ? "–" : (100 * value).toFixed(1));
export const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** Status 0 is no answer at all. */
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function ask(path, query, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, text;
  try {
    response = await fetch(`api/${path}?${new URLSearchParams(query)}`, options);
    text = await response.text();
  } catch {
    throw new Refusal("the editor has stopped. Start it again, and open the new address", 0);
  }
  const isJson = response.headers.get("Content-Type") === "application/json";
  if (!response.ok) throw new Refusal(isJson ? JSON.parse(text).error : text, response.status);
  return JSON.parse(text);
}
