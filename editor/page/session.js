// Keeps the page and the server in step. Commands wait their turn, so each sees the result of the one before.
import * as list from "./list.js";
import { drawChosen, drawExplanation } from "./chosen.js";
import { drawLearning } from "./learning.js";
import { button, drawFaults, drawHeading, drawNewer, drawRerun, drawScore, notify, showSaved } from "./panel.js";
import { Refusal, ask, byId, html, sameSpan, side, state } from "./state.js";
import { redraw, reveal, setMarks, setPairs, setText } from "./text.js";

const POLL_MS = 700,
  RUNNING_POLL_MS = 150,
  PAUSE_MS = 60;
const CHANGED = "this document was changed in another tab or on disk, and the page now shows that version.";

const waiting = [];
let working = false,
  text = null,
  source = null,
  serial = 0,
  explanationTimer,
  rerunShown,
  pollTimer,
  polling = false,
  stopped = false;
/** The edit that a conflict kept from being saved. */
let refused = null;

export const isBusy = () => working;
export const isInConflict = () => byId("conflict") != null;

/** After a failure the commands still waiting are dropped, since they were typed for a page that is not there. */
export async function enqueue(command, first = false) {
  waiting[first ? "unshift" : "push"](command);
  if (working) return;
  working = true;
  while (waiting.length) {
    try {
      const result = waiting.shift()();
      if (result instanceof Promise) await result;
    } catch (error) {
      waiting.length = 0;
      notify(`${error.message[0].toUpperCase()}${error.message.slice(1)}.`);
      if (!(error instanceof Refusal)) reportError(error);
    }
  }
  working = false;
}

function askForExplanation() {
  clearTimeout(explanationTimer);
  const { key, view, chosen, selection } = state;
  if (!chosen || selection) return;
  if (chosen.learnt) return drawExplanation(null);
  explanationTimer = setTimeout(async () => {
    const decision = await ask("explanation", { document: key, pair: chosen.key }).catch(() => null);
    if (state.view === view && state.chosen === chosen && !state.selection) drawExplanation(decision, source);
  }, PAUSE_MS);
}

/** Chooses a pair, or selects text, or neither. */
export function focus({ chosen = null, selection = null }, offset) {
  Object.assign(state, { chosen, selection });
  const span = selection ?? (chosen && side(chosen).span);
  if (span) state.at = span[0];
  drawChosen(); // first, since the panel's height decides what is in sight
  if (span || offset != null) reveal(offset ?? Math.max(0, span[1] - 1));
  else redraw();
  askForExplanation();
}

export function pairAt({ key, span }, type) {
  const there = span ? state.pairs.filter((pair) => sameSpan(side(pair).span, span)) : [];
  return state.pairs.find((pair) => pair.key === key) ?? there.find((pair) => side(pair).type === type) ?? there[0];
}

function take(view) {
  const { chosen } = state;
  if (view.text !== undefined) {
    if (view.text !== text) {
      Object.assign(state, { selection: null, at: 0 });
      setText((text = view.text));
    }
    setMarks(view.marks);
    source = window.scopegate.source(text, JSON.parse(view.parse));
  }
  const [first, went] = view.replacing ?? [0, state.pairs.length];
  Object.assign(state, {
    view,
    pairs: state.pairs.slice(0, first).concat(view.pairs, state.pairs.slice(first + went)),
  });
  state.chosen = (chosen && pairAt({ key: chosen.key, span: side(chosen).span }, side(chosen).type)) ?? null;
  setPairs();
  drawHeading();
  drawScore(view.score);
  list.takeRow(view.row);
  if (view.rerun?.number !== rerunShown) drawRerun(view.rerun);
  rerunShown = view.rerun?.number;
  if (view.running) pollSoon(RUNNING_POLL_MS);
}

function drawAll() {
  redraw();
  drawChosen();
  askForExplanation();
}

export function dismiss() {
  refused = null;
  notify(null);
}

function showUnreadable(message) {
  Object.assign(state, { view: null, pairs: [], chosen: null, selection: null });
  setText((text = ""));
  for (const id of ["toolbar", "newer", "here", "types", "chosen", "reason"]) byId(id).replaceChildren();
  byId("name").textContent = list.nameOf(state.key) ?? "No such document";
  byId("text").replaceChildren(html("p", { class: "banner" }, `This document cannot be opened. ${message}`));
  drawRerun((rerunShown = undefined));
}

export async function open(key) {
  Object.assign(state, { key, chosen: null, selection: null, at: 0 });
  if (location.hash !== `#${key}`) history[location.hash ? "pushState" : "replaceState"](null, "", `#${key}`);
  dismiss();
  showSaved("");
  try {
    const view = await ask("view", { document: key });
    text = null;
    take(view);
    drawAll();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showUnreadable(error.message);
  }
  list.revealRow();
}

export async function refresh() {
  const before = state.view,
    view = await ask("view", { document: state.key, drawing: before?.drawing ?? 0 });
  take(view);
  drawAll();
  if (before && String(before.shown) !== String(view.shown)) list.arrange();
  if (before && view.revision !== before.revision)
    showConflict(waiting.length > 0 && "What you pressed meanwhile was not done.");
}

/** The commands still waiting were meant for the version that has gone. No key makes an edit again: only the button. */
function showConflict(loss) {
  waiting.length = 0;
  showSaved(loss ? "Not saved" : "", loss);
  const buttons = refused ? [button("retry", "Make my edit on this version")] : [];
  notify([html("b", { id: "conflict" }, "Conflict: "), CHANGED, loss && ` ${loss}`].filter(Boolean), { buttons });
}

/** The gold that an edit would change, so that it is offered again only if nobody else has changed that. */
function goldUnder({ pair, span }) {
  const own = state.pairs.find((one) => one.key === pair);
  const near = (one) => span && one.gold && one.gold.span[0] < span[1] && span[0] < one.gold.span[1];
  return JSON.stringify([own != null, own?.gold, state.pairs.filter(near).map((one) => one.gold)]);
}

/** "Saved" is shown only once the server has the edit on disk. */
export async function edit(action) {
  const { view, chosen } = state,
    textBefore = text;
  showSaved("Saving…");
  notify(null, { mild: true });
  try {
    take(
      await ask(
        "edit",
        { document: state.key, drawing: view.drawing, comparison: view.comparison },
        { ...action, revision: view.revision },
      ),
    );
  } catch (error) {
    showSaved("Not saved", true);
    if (error.status !== 409) throw new Refusal(`your edit was not saved: ${error.message}`, error.status);
    const under = goldUnder(action);
    await refresh();
    refused = text === textBefore && (action.pair || action.span) && under === goldUnder(action) ? action : null;
    showConflict("Your edit was not saved.");
    return null;
  }
  showSaved("✓ Saved");
  if (isInConflict()) dismiss();
  const { place } = state.view;
  if (place.span) focus({ chosen: pairAt(place, chosen && side(chosen).type) }, Math.max(0, place.span[1] - 1));
  else drawAll();
  if (place.span) state.at = place.span[0];
  return place;
}

export async function retry() {
  const action = refused;
  dismiss();
  if (action) await edit(action);
}

function follow(now) {
  const { view } = state;
  if (now.error) {
    if (view)
      enqueue(async () => {
        await open(state.key);
        if (waiting.length) showSaved("Not saved", true);
        waiting.length = 0;
      });
  } else if (
    !view ||
    ["revision", "drawing", "shown", "rerun_number"].some((name) => String(now[name]) !== String(view[name]))
  )
    enqueue(refresh);
  else {
    drawFaults((view.faults = now.faults), (view.running = now.running));
    drawNewer((view.newer = now.newer));
  }
}

function pollSoon(delay) {
  clearTimeout(pollTimer);
  pollTimer = setTimeout(poll, delay);
}

export async function poll() {
  if (polling) return;
  polling = true;
  const { key, view } = state;
  try {
    const status = await ask("status", { document: key, since: serial });
    serial = status.serial;
    byId("corpus").textContent = `${status.title} · ${status.set}`;
    list.takeRows(status);
    drawLearning(status.learning);
    if (state.view === view && !working) drawScore(status.score);
    if (stopped) notify(null);
    stopped = false;
    if (status.document && !working && state.key === key && state.view === view) follow(status.document);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!stopped) notify(`No edit can be saved now: ${error.message}.`);
    stopped = true;
  } finally {
    polling = false;
    pollSoon(state.view?.running && !stopped ? RUNNING_POLL_MS : POLL_MS);
  }
}
