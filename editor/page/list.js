// The list of documents. Only the rows in sight are drawn.
import { byId, html, plural, state } from "./state.js";

const ROW_HEIGHT = 28;
const [search, frame, holder] = ["search", "list", "rows"].map(byId);
const [ranking, doubting, hideDone] = ["ranking", "doubting", "hide-done"].map(byId);
let rows = new Map(),
  ordered = [],
  unsurveyed = 0,
  learning = null,
  pointed = -1;

const rowOf = ([key, name, done, differences, fault, doubt, checked]) => ({
  key,
  name,
  done,
  differences,
  fault,
  doubt,
  checked,
});
const isByDoubt = () => learning != null && doubting.checked;
/** The types that the user took up after the document was done. */
const unchecked = ({ checked }) => (checked && learning?.types.filter((type) => !checked.includes(type))) ?? [];

function count({ differences }) {
  const types = state.view?.shown ?? Object.keys(differences ?? {});
  return (
    differences &&
    Object.entries(differences).reduce((sum, [type, number]) => sum + (types.includes(type) ? number : 0), 0)
  );
}

export const isSurveyed = () => !unsurveyed;
export const firstKey = () => (ordered.find((row) => !row.done && !row.fault) ?? ordered[0])?.key;
export const nameOf = (key) => rows.get(key)?.name;

/** A document keeps its place while it is corrected, so that "next" stays what it was. */
export function arrange(afresh = true) {
  const wanted = search.value.trim().toLowerCase();
  ordered = [...rows.values()].filter(
    (row) => row.name.toLowerCase().includes(wanted) && !(hideDone.checked && row.done && row.key !== state.key),
  );
  for (const row of rows.values()) if (afresh || row.rank == null) row.rank = count(row);
  if (ranking.checked) ordered.sort((a, b) => (b.rank ?? -1) - (a.rank ?? -1));
  else if (isByDoubt()) ordered.sort((a, b) => a.done - b.done || (b.doubt ?? -1) - (a.doubt ?? -1));
  drawList();
}

export function clearSearch() {
  search.value = "";
  arrange(false);
}

export function takeRows(status) {
  if (status.whole) rows = new Map();
  for (const row of status.rows.map(rowOf)) {
    const known = rows.get(row.key),
      same = row.key === state.key || (known && count(known) === count(row));
    rows.set(row.key, { ...row, rank: same ? known?.rank : null });
  }
  const hasOtherTypes = String(learning?.types) !== String(status.learning?.types);
  ({ unsurveyed, learning } = status);
  if (status.rows.length || status.whole || hasOtherTypes) arrange(false);
  else drawProgress();
}

export function takeRow(data) {
  Object.assign(rows.get(data[0]) ?? {}, rowOf(data));
  drawList();
}

/** The next (1) or previous (-1) document. When looking for one that is not done, it goes round. */
export function neighbour(way, notDone = false) {
  const at = ordered.findIndex((row) => row.key === state.key);
  if (!notDone) return ordered[at + way]?.key;
  const from = isByDoubt() ? 0 : at + 1,
    round = [...ordered.slice(from), ...ordered.slice(0, from), ...rows.values()];
  return round.find((row) => !row.done && !row.fault)?.key;
}

function drawProgress() {
  let done = 0;
  for (const row of rows.values()) done += row.done;
  const reading = unsurveyed ? ` · reading ${Math.floor(100 * (1 - unsurveyed / rows.size))}%` : "";
  byId("progress").textContent = `${done.toLocaleString("en")} of ${plural(rows.size, "document")} done${reading}`;
}

function link(row, position) {
  const number = count(row),
    lacking = unchecked(row).join(", "),
    title = row.fault || (number == null ? "" : plural(number, "difference"));
  const node = html(
    "a",
    {
      href: `#${row.key}`,
      tabindex: -1,
      title: [row.name, title, lacking && `done before you added ${lacking}`].filter(Boolean).join(": "),
      class: position === pointed && "pointed",
      "aria-current": row.key === state.key && "page",
    },
    html("span", { class: "tick", "aria-label": row.done && "done" }, lacking ? "◐" : row.done ? "✓" : ""),
    html("span", { class: "name" }, html("bdi", {}, row.name)),
    html(
      "span",
      { class: number || row.fault ? "count some" : "count" },
      row.fault ? "error" : number ? `≠ ${number}` : number === 0 ? "=" : "",
    ),
  );
  node.style.top = `${position * ROW_HEIGHT}px`;
  return node;
}

function drawList() {
  holder.style.height = `${Math.max(1, ordered.length) * ROW_HEIGHT}px`;
  const first = Math.max(0, Math.floor(frame.scrollTop / ROW_HEIGHT) - 5);
  const inSight = ordered.slice(first, first + Math.ceil(frame.clientHeight / ROW_HEIGHT) + 10);
  holder.replaceChildren(...inSight.map((row, at) => link(row, first + at)));
  if (!ordered.length) holder.append(html("a", { class: "hint" }, "No document fits."));
  drawProgress();
}

export function revealRow(position = ordered.findIndex((row) => row.key === state.key)) {
  const top = position * ROW_HEIGHT;
  if (position >= 0 && (top < frame.scrollTop || top + ROW_HEIGHT > frame.scrollTop + frame.clientHeight))
    frame.scrollTop = top - frame.clientHeight / 2;
  drawList();
}

function point(position) {
  pointed = Math.max(0, Math.min(position, ordered.length - 1));
  revealRow(pointed);
}

/** `open` takes a document's key. */
export function listen(open) {
  frame.addEventListener("scroll", drawList);
  frame.addEventListener("click", ({ target }) => target.closest("[aria-current]") && clearSearch());
  addEventListener("resize", drawList);
  const boxes = [ranking, doubting, hideDone];
  for (const box of boxes) {
    box.checked = (sessionStorage.getItem(box.id) ?? String(box.defaultChecked)) === "true";
    box.addEventListener("change", () => {
      if (box !== hideDone && box.checked) (box === ranking ? doubting : ranking).checked = false;
      for (const { id, checked } of boxes) sessionStorage.setItem(id, checked);
      frame.scrollTop = 0;
      arrange();
    });
  }
  search.addEventListener("input", () => {
    arrange(false);
    point(0);
  });
  search.addEventListener("focus", () => point(0));
  search.addEventListener("blur", () => {
    pointed = -1;
    holder.querySelector(".pointed")?.classList.remove("pointed");
  });
  search.addEventListener("keydown", (event) => {
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (way) point(pointed + way);
    else if (event.key === "Enter" && ordered[pointed]) open(ordered[pointed].key);
    else if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (way) return;
    byId("text").focus();
    clearSearch();
  });
}
