// Listens to the keyboard and the mouse, and opens the first document.
import { confirmKey, isConfirming } from "./confirm.js";
import { isBound, isRepeatable, keyName, press, run } from "./keys.js";
import * as list from "./list.js";
import { isAsking, promptKey, typeAhead } from "./prompt.js";
import { enqueue, focus, isBusy, open, poll } from "./session.js";
import { byId, side, slice, state } from "./state.js";
import { offsetOf } from "./text.js";
import { snapped, unitAfter } from "./words.js";

const text = byId("text");
const backToText = () => text.focus({ preventScroll: true });

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!key || event.altKey || event.isComposing || byId("help").open || target.id === "search") return;
  if (isConfirming()) {
    if (!event.ctrlKey && !event.metaKey && !event.repeat && confirmKey(key)) event.preventDefault();
    return;
  }
  if (isAsking()) {
    if (promptKey(key)) event.preventDefault();
    return;
  }
  const name = keyName(event),
    isTyping = isBusy() && key.length === 1 && !name.startsWith("Ctrl+");
  if (["Enter", " "].includes(key) && target.matches("button, summary, input")) return;
  if (!isBound(name) && !isTyping) return;
  event.preventDefault();
  // A held key would go on long after it is let go.
  if (event.repeat && (isBusy() || !isRepeatable(name))) return;
  enqueue(() => (isAsking() ? typeAhead(key) : isConfirming() ? confirmKey(key) : press(name)));
});

const CLICKED_REPEATEDLY = ["edge", "undo", "redo", "relation", "grain"];
const DOUBLE_CLICK_MS = 400;
let lastClick = {};

/** The second click of a double click lands on whatever the first one brought up, which the user has not seen. */
function dropSecondClick(event) {
  const { target, detail, timeStamp, x, y } = event,
    command = target.closest("[data-command]")?.dataset.command;
  if (!detail) return; // it is the keyboard's, or a label's
  const isQuick = timeStamp - lastClick.timeStamp < DOUBLE_CLICK_MS && Math.hypot(x - lastClick.x, y - lastClick.y) < 5;
  if ((detail < 2 && !isQuick) || (command === lastClick.command && CLICKED_REPEATEDLY.includes(command)))
    lastClick = { timeStamp, x, y, command };
  else if (target.closest("button, dialog")) {
    event.stopPropagation();
    if (!document.querySelector("dialog[open]")) backToText();
  }
}
document.addEventListener("click", dropSecondClick, true);

function isOutside(dialog, { clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => document.querySelector("dialog[open]") || backToText());
  dialog.addEventListener("click", (event) => {
    const { target } = event;
    if (target.matches(".close") || (target === dialog && isOutside(dialog, event))) dialog.close();
  });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-command]"),
    chip = target.closest(".chip");
  if (button) {
    backToText();
    enqueue(() => run(button.dataset.command, ...button.parameters));
  } else if (chip?.pair) {
    backToText();
    enqueue(() => focus({ chosen: state.pairs.find((pair) => pair.key === chip.pair.key) }));
  } else if (target.dataset.type) {
    const { checked } = target;
    backToText();
    enqueue(() => run("showType", target.dataset.type, checked));
  }
});

/** A drag selects its text. A click chooses the shortest annotation there, or else selects the word. */
function takeMouseSelection() {
  const selection = getSelection();
  if (!state.view || !selection.rangeCount) return;
  const range = selection.getRangeAt(0);
  const start = offsetOf(range.startContainer, range.startOffset),
    end = offsetOf(range.endContainer, range.endOffset);
  selection.removeAllRanges();
  enqueue(() => {
    const dragged = snapped([start, end]),
      length = (pair) => side(pair).span[1] - side(pair).span[0];
    const around = state.pairs.filter(
      (pair) => side(pair).span[0] <= start && start < side(pair).span[1] && side(pair).type !== "Sentence",
    );
    if (!dragged && around.length) focus({ chosen: around.sort((a, b) => length(a) - length(b))[0] });
    else focus({ chosen: state.chosen, selection: dragged ?? unitAfter(start) });
  });
}

let dragging = false;
document.addEventListener("mousedown", ({ target, button }) => {
  dragging = button === 0 && text.contains(target) && target !== text && !target.closest(".chip");
});
document.addEventListener("mouseup", () => {
  if (dragging) takeMouseSelection();
  dragging = false;
});

document.addEventListener("copy", (event) => {
  const span = state.selection ?? (state.chosen && side(state.chosen).span);
  if (!span || !getSelection().isCollapsed || event.target.closest?.("input")) return;
  event.clipboardData.setData("text/plain", slice(span));
  event.preventDefault();
});

addEventListener("beforeunload", (event) => byId("saved").textContent === "Saving…" && event.preventDefault());
addEventListener("hashchange", () => {
  const key = location.hash.slice(1);
  backToText();
  list.clearSearch();
  if (key) enqueue(() => open(key));
});
document.addEventListener("visibilitychange", poll);

list.listen((key) => enqueue(() => open(key)));
backToText();
enqueue(async () => {
  await poll();
  await open(location.hash.slice(1) || list.firstKey());
});
