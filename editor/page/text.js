// Draws the text in blocks, and only those near the window, so that a long document costs no more than a short one.
import { chipContent, isQuiet } from "./labels.js";
import { byId, html, isDifference, side, slice, state } from "./state.js";

const SHORTEST_BLOCK = 600,
  LONGEST_BLOCK = 3000;
const TRIGGERS = ["tn", "tm"],
  GOLD_LINE = "x",
  SYSTEM_LINE = "y"; // the report's classes
const UNMARKED_TYPES = ["Sentence", "CausalRelation"]; // a line under them would hide the lines of their parts

const container = byId("text");
export let blocks = [];
let triggers = [];

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) target.block.near = isIntersecting;
    drawNear();
  },
  { root: container, rootMargin: "600px 0px" },
);

/** After a line break; in a long line after a sentence, or else after a word. */
function blockEnd(points, start) {
  const last = Math.min(start + LONGEST_BLOCK, points.length);
  const newline = points.slice(start + SHORTEST_BLOCK, last).indexOf("\n");
  if (newline >= 0) return start + SHORTEST_BLOCK + newline + 1;
  const spaces = [];
  for (let at = last - 1; last < points.length && at > start + SHORTEST_BLOCK; at--)
    if (points[at] === " ") spaces.push(at);
  return (spaces.find((at) => ".?!".includes(points[at - 1])) ?? spaces[0] ?? last - 1) + 1;
}

export function setText(text) {
  const points = (state.points = Array.from(text));
  observer.disconnect();
  blocks = [];
  for (let start = 0, end; start < points.length; start = end) {
    end = blockEnd(points, start);
    const block = { start, end, near: blocks.length < 4, pairs: [], triggers: [] };
    block.node = Object.assign(html("div", {}, html("span", { "data-at": start }, slice([start, end]))), { block });
    blocks.push(block);
  }
  container.replaceChildren(points.length ? "" : html("p", { class: "hint" }, "This document has no text."));
  for (const { node } of blocks) observer.observe(container.appendChild(node));
  container.scrollTop = 0;
}

export function setMarks(marks) {
  triggers = marks.filter(([, , css]) => TRIGGERS.includes(css));
}

export function blockAt(offset) {
  let low = 0,
    high = blocks.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (blocks[middle].end <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

function share(item, start, end, list) {
  for (let at = blockAt(Math.min(start, end - 1)); at < blocks.length && blocks[at].start < Math.max(end, 1); at++)
    blocks[at][list].push(item);
}

export function setPairs() {
  for (const block of blocks) Object.assign(block, { pairs: [], triggers: [] });
  for (const pair of state.pairs) {
    const [one, other] = [side(pair).span, (pair.system ?? pair.gold).span];
    share(pair, Math.min(one[0], other[0]), Math.max(one[1], other[1]), "pairs");
  }
  for (const mark of triggers) share(mark, mark[0], mark[1], "triggers");
}

function isKin(pair) {
  const chosen = state.chosen,
    own = chosen?.gold ? "gold" : "system",
    number = chosen?.[own].features.relation;
  return number !== undefined && pair[own]?.features.relation === number;
}

function coverings(block) {
  const covers = block.triggers.map(([start, end, css]) => [start, end, css]);
  const cover = (annotation, css) =>
    annotation && covers.push(...(annotation.pieces ?? [annotation.span]).map((span) => [...span, css]));
  for (const pair of block.pairs) {
    if (!UNMARKED_TYPES.includes(side(pair).type)) {
      cover(pair.gold, pair.state === "same" ? "e-same" : GOLD_LINE);
      if (pair.state !== "same" && !pair.rejected) cover(pair.system, SYSTEM_LINE);
      if (isDifference(pair) && !pair.open) [pair.gold, pair.system].forEach((one) => cover(one, "e-off"));
      if (pair !== state.chosen && isKin(pair)) cover(side(pair), "e-kin");
    }
    if (pair === state.chosen) {
      cover(pair.gold, "e-chosen");
      cover(pair.system, "e-chosen-system");
    }
  }
  if (state.selection) covers.push([...state.selection, "e-selected"]);
  return covers;
}

/** No <button>, which could be wrapped onto the next line without its word. */
function chip(pair) {
  const css = `chip ${pair.state}${isQuiet(pair) ? " quiet" : ""}${pair.rejected ? " rejected" : ""}`;
  const attributes = { class: css, role: "button", "aria-current": pair === state.chosen && "true" };
  return Object.assign(html("span", attributes, chipContent(pair)), { pair });
}

/** In flat pieces, so that marks may cross. Each pair's chip stands at its end. */
function draw(block) {
  const stops = new Map(),
    stop = (at) => stops.get(at) ?? stops.set(at, { changes: [], chips: [] }).get(at);
  for (const [start, end, css] of coverings(block)) {
    if (start >= block.end || end <= block.start) continue;
    stop(Math.max(start, block.start)).changes.push([css, 1]);
    stop(Math.min(end, block.end)).changes.push([css, -1]);
  }
  for (const pair of block.pairs) {
    const end = side(pair).span[1];
    if (end <= block.end && (end > block.start || end === 0)) stop(end).chips.push(chip(pair));
  }
  stop(block.end);
  const pieces = document.createDocumentFragment(),
    depths = new Map();
  let at = block.start;
  for (const [boundary, { changes, chips }] of [...stops].sort((a, b) => a[0] - b[0])) {
    const css = [...depths]
      .filter(([, depth]) => depth)
      .map(([name]) => name)
      .join(" ");
    if (boundary > at) pieces.append(html("span", { class: css || null, "data-at": at }, slice([at, boundary])));
    pieces.append(...chips);
    for (const [name, change] of changes) depths.set(name, (depths.get(name) ?? 0) + change);
    at = boundary;
  }
  block.node.replaceChildren(pieces);
  block.drawn = true;
}

const drawNear = () => blocks.filter((block) => block.near && !block.drawn).forEach(draw);

export function redraw() {
  for (const block of blocks) block.drawn = false;
  drawNear();
}

/** Redraws, and scrolls if the offset is near an edge of the window. */
export function reveal(offset) {
  const at = blockAt(offset);
  for (const block of blocks.slice(Math.max(0, at - 2), at + 3)) block.near = true;
  redraw();
  const piece = [...(blocks[at]?.node.querySelectorAll("[data-at]") ?? [])].findLast((one) => one.dataset.at <= offset);
  if (!piece) return;
  const range = new Range();
  range.setStart(piece.firstChild, slice([Number(piece.dataset.at), offset]).length);
  const { top, bottom } = range.getBoundingClientRect(),
    frame = container.getBoundingClientRect();
  if (top < frame.top + 20 || bottom > frame.bottom - 50) container.scrollTop += top - frame.top - frame.height / 3;
}

/** The offset of a point in the page's text, as the browser's selection gives it. */
export function offsetOf(node, offset) {
  if (!container.contains(node))
    return container.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING ? 0 : state.points.length;
  if (node.nodeType === Node.TEXT_NODE && node.parentElement.dataset.at) {
    return Number(node.parentElement.dataset.at) + Array.from(node.data.slice(0, offset)).length;
  }
  const point = new Range();
  point.setStart(node, offset);
  const following = [...container.querySelectorAll("[data-at]")].find(
    (piece) => point.comparePoint(piece.firstChild, 0) >= 0,
  );
  return following ? Number(following.dataset.at) : state.points.length;
}

/** The offset one line above (-1) or below (1) the selection. */
export function lineAway(way) {
  const box = container.querySelector(".e-selected")?.getClientRects()[0];
  const height = parseFloat(getComputedStyle(container).lineHeight),
    frame = container.getBoundingClientRect();
  for (let lines = 1; box && lines < 4; lines++) {
    const y = box.top + box.height / 2 + way * lines * height;
    if (y < frame.top || y > frame.bottom) break;
    const caret = document.caretPositionFromPoint?.(box.left + 3, y);
    const offset = caret && offsetOf(caret.offsetNode, caret.offset);
    if (
      caret &&
      way * (offset - state.selection[way > 0 ? 1 : 0]) > 0 &&
      state.points[offset - (state.points[offset] === "\n")] !== "\n"
    )
      return offset;
  }
  return null;
}
