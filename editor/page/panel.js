// All around the text: the heading, the score, messages and the last rerun.
// A button names its command in `data-command`, and keys.js runs it.
import { isSurveyed } from "./list.js";
import { contrast, describe } from "./labels.js";
import { arrivals, byId, excerpt, html, isDifference, openPairs, percent, plural, sameSpan, state } from "./state.js";

const MOST_CHANGES = 300;

export const kbd = (key) => html("kbd", {}, key);
export const fill = (id, ...children) =>
  byId(id).replaceChildren(...children.flat().filter((child) => child != null && child !== false));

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
  const banner = ({ message, lines }) =>
    html(
      "div",
      { class: "banner" },
      html("b", {}, "The config cannot run. "),
      message,
      lines.map(([number, source]) => html("code", {}, `${number} │ ${source}`)),
    );
  if (byId("faults").drawn !== JSON.stringify(faults)) fill("faults", faults.map(banner));
  byId("faults").drawn = JSON.stringify(faults);
  byId("running")?.toggleAttribute("hidden", !running);
}

export function drawNewer(newer) {
  if (newer !== byId("newer").hasChildNodes())
    fill("newer", newer && button("takeSuggestions", "New suggestions", "⇧S"));
}

function drawTypes({ types }) {
  const box = (type) =>
    html("label", {}, html("input", { type: "checkbox", checked: type.shown, "data-type": type.name }), type.name);
  const others = types.filter((type) => type.found && !type.shown),
    open = byId("types").querySelector("[open]") != null;
  fill(
    "types",
    types.filter((type) => type.shown).map(box),
    html("span", { class: "buttons" }, button("newType", "New type…")),
    others.length > 0 &&
      html("details", { open }, html("summary", {}, `${plural(others.length, "other type")}…`), others.map(box)),
  );
}

export function drawHeading() {
  const { view, pairs } = state,
    differences = pairs.filter(isDifference).length;
  const open = openPairs().length;
  document.title = `${view.name} · scopegate edit`;
  fill("name", view.name);
  fill(
    "toolbar",
    button("undo", "Undo", "U", { disabled: !view.undo && !arrivals.has(state.key) }),
    button("redo", "Redo", "⇧U", { disabled: !view.redo }),
    button("acceptAll", "Accept all", "⇧A", { disabled: !open }),
    button("done", view.done ? "✓ Done" : "Mark done", "D", { "aria-pressed": String(view.done) }),
    button("help", "Keys", "?"),
  );
  const scored = view.has_system && view.has_gold;
  fill(
    "here",
    scored && view.score && html("span", {}, "This document ", html("b", { id: "own-f1" }, percent(view.f1))),
    scored && html("span", {}, html("b", { id: "differences" }, plural(differences, "difference"))),
    !view.has_gold && html("span", {}, "This document has no gold yet"),
    view.unchecked.length > 0 && html("span", {}, `Done before you added ${view.unchecked.join(", ")}`),
    open > 0 && html("span", {}, plural(open, "open suggestion")),
    html("span", { id: "running" }, "Running the config…"),
  );
  byId("marks").classList.toggle("idle", !view.has_system && !view.learning);
  drawTypes(view);
  drawNewer(view.newer);
  drawFaults(view.faults, view.running);
}

/** Of all the documents that have gold. It is drawn only when it changes, so that the command can be selected. */
export function drawScore(score) {
  const isWhole = score && !score.waiting && isSurveyed(),
    content = JSON.stringify([score, isWhole]);
  if (byId("score").drawn === content) return;
  byId("score").drawn = content;
  const figure = html("b", { id: "f1", class: !isWhole && "partial" }, percent(score?.fault ? null : score?.f1));
  const extent = score && ` in ${plural(score.documents, "document")} with gold${isWhole ? "" : " so far"}`;
  fill(
    "score",
    score && html("span", { title: `The ${score.title} that the command below prints` }, "F1 ", figure, extent),
  );
  const command = score?.commands.join(" && ");
  if (score?.fault) fill("command", html("span", { class: "wrong", title: score.fault }, `No score: ${score.fault}`));
  else if (byId("command").querySelector("code")?.textContent !== command)
    fill("command", score && [`The ${score.title} of `, html("code", { title: command }, command)]);
}

function changeWords({ kind, span, before, after }) {
  const place = (one) => (sameSpan(one.span, span) ? "" : ` on “${excerpt(one.span, 30)}”`);
  if (before && after) {
    const [was, now] = contrast(before, after, true) ?? [before, after].map(describe);
    return `${was}${place(before)} → ${now}${place(after)}`;
  }
  const what = after
    ? { gained: "now found", lost: "new false alarm", changed: "new" }
    : { gained: "false alarm gone", lost: "no longer found", changed: "gone" };
  return `${what[kind]}: ${describe(after ?? before)}${place(after ?? before)}`;
}

export function drawRerun(rerun) {
  byId("rerun").hidden = !rerun;
  if (!rerun) return;
  const number = (kind) => rerun.changes.filter((change) => change.kind === kind).length;
  const entry = (change, at) =>
    html(
      "li",
      {},
      button(
        "goToChange",
        [
          html(
            "b",
            { class: { gained: "right", lost: "wrong" }[change.kind] },
            { gained: "▲ gained ", lost: "▼ lost ", changed: "● changed " }[change.kind],
          ),
          excerpt(change.span, 40),
          html("small", {}, changeWords(change)),
        ],
        null,
        { tabindex: -1 },
        at,
      ),
    );
  fill(
    "rerun",
    html("div", { class: "buttons" }, button("closeRerun", "×", null, { "aria-label": "Close" })),
    html("h2", {}, `After saving ${rerun.files.slice(0, 3).join(", ")}`),
    html(
      "p",
      {},
      "F1 ",
      html("b", {}, `${percent(rerun.before)} → ${percent(rerun.after)}`),
      html("br", {}),
      rerun.changes.length
        ? [
            ["gained", "lost", "changed"]
              .filter(number)
              .map((kind) => `${number(kind)} ${kind}`)
              .join(", "),
            " ",
            kbd("Space"),
          ]
        : "Nothing changed in this document.",
    ),
    html("ul", {}, rerun.changes.slice(0, MOST_CHANGES).map(entry)),
  );
}
