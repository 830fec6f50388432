/* global data, byId, element, plural, quote, showInSteps */
const MOST_COLUMNS = 150;
const rank = (cell) => (cell ? (data.statuses.indexOf(cell.status) + 1 || data.statuses.length + 1) : Infinity);
const present = data.columns.map(() => 0);
for (const row of data.rows) {
  for (const [column, cell] of Object.entries(row.cells)) present[column] += cell.status === "present";
}
let sortedBy = null;

function showCell(button, row, column) {
  document.querySelector("tbody [aria-pressed]")?.removeAttribute("aria-pressed");
  button.setAttribute("aria-pressed", "true");
  const cell = row.cells[column];
  byId("title").textContent = `${row.name}, ${data.columns[column]}: ${cell.status || "nothing"}`;
  const draw = ([status, name, sentence, start, end, reason]) =>
    element("div", { className: "sentence" },
      quote(data.sentences[sentence], [[start, end, ""]]),
      element("p", { className: "hint" }, element("b", {}, status || "not counted"), ` in ${name}`, reason && `: ${reason}`));
  showInSteps(byId("sentences"), byId("more-sentences"), cell.mentions, draw, 100);
}

function drawCell(row, column) {
  const cell = row.cells[column];
  if (!cell) return element("td");
  const button = element("button", { className: cell.status || "unsaid" }, cell.status || "·", cell.conflict ? " ⚠" : "");
  button.onclick = () => showCell(button, row, column);
  return element("td", {}, button);
}

function drawHeading(column) {
  const button = element("button", { title: data.columns[column] }, data.columns[column], element("small", {}, `${present[column]} present`));
  button.setAttribute("aria-pressed", column === sortedBy);
  button.onclick = () => {
    sortedBy = column === sortedBy ? null : column;
    drawTable();
  };
  return element("th", { scope: "col" }, button);
}

function drawTable() {
  const isLike = (text, id) => text.toLowerCase().includes(byId(id).value.trim().toLowerCase());
  const found = [...data.columns.keys()].filter((column) => isLike(data.columns[column], "columns-like"));
  const columns = found.sort((a, b) => present[b] - present[a]).slice(0, MOST_COLUMNS);
  const hasConflict = (row) => found.some((column) => row.cells[column]?.conflict);
  const rows = data.rows.filter((row) => isLike(row.name, "rows-like") && (!byId("conflicts").checked || hasConflict(row)));
  if (sortedBy !== null) rows.sort((a, b) => rank(a.cells[sortedBy]) - rank(b.cells[sortedBy]) || 0);
  const rest = found.length > columns.length ? ` of ${found.length.toLocaleString("en")}; search for the others` : "";
  byId("count").textContent = `${plural(rows.length, "row")}, ${plural(columns.length, "column")}${rest}`;
  byId("head").replaceChildren(element("th", { scope: "col" }, data.heading), ...columns.map(drawHeading));
  const drawRow = (row) =>
    element("tr", {}, element("th", { scope: "row", title: row.name }, row.name), ...columns.map((column) => drawCell(row, column)));
  showInSteps(byId("body"), byId("more"), rows, drawRow, 200);
}

document.querySelector("header").addEventListener("input", drawTable);
drawTable();
