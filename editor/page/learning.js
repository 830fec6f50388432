// With --learn: what the learner is doing, its cross-validated score as the gold grows, and saving its model.
import { button, fill } from "./panel.js";
import { byId, html, percent, plural } from "./state.js";

const WIDTH = 224,
  HEIGHT = 84;
const PLOT = { left: 24, right: WIDTH - 8, top: 6, bottom: HEIGHT - 16 };

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat());
  return node;
}

/** Points are [documents, F1]. Both axes start at 0, so that a flat line means that more gold has stopped helping. */
function drawCurve(points) {
  const [most] = points.at(-1);
  const x = (size) => PLOT.left + ((PLOT.right - PLOT.left) * size) / most,
    y = (f1) => PLOT.bottom - (PLOT.bottom - PLOT.top) * f1;
  const words = ([size, f1]) => `F1 ${percent(f1)} with ${plural(size, "document")}`;
  const level = (f1) => [
    svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y(f1), y2: y(f1) }),
    svg("text", { x: PLOT.left - 4, y: y(f1) + 3 }, String(100 * f1)),
  ];
  return svg(
    "svg",
    { id: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": points.map(words).join("; ") },
    [0, 0.5, 1].flatMap(level),
    svg("text", { x: WIDTH, y: HEIGHT - 3 }, `${plural(most, "document")} done`),
    svg("polyline", { points: points.map(([size, f1]) => `${x(size)},${y(f1)}`).join(" ") }),
    points.map((point) => svg("circle", { cx: x(point[0]), cy: y(point[1]), r: 2.5 }, svg("title", {}, words(point)))),
  );
}

function scores({ curve, measure }) {
  if (!curve.length || !measure) return [];
  const { f1, interval, rules_alone: rules, by_type: byType } = measure;
  const each = Object.entries(byType).map(([type, own]) => `${type} ${percent(own)}`);
  const beside = [...(each.length > 1 ? each : []), rules != null && `the config alone ${percent(rules)}`].filter(
    Boolean,
  );
  const range = interval ? ` Its 95% interval is ${interval.map(percent).join(" to ")}.` : "";
  const title = `Strict F1 of the spans, on text that the model was not trained on.${range}`;
  return [
    html("p", { title }, "Cross-validated F1 ", html("b", { id: "learnt-f1" }, percent(f1))),
    beside.length > 0 && html("p", { class: "hint" }, beside.join(", ")),
    drawCurve(curve),
  ];
}

function saving(learning) {
  const { trained_on: trained, saved_on: saved, save_fault: fault, folder } = learning;
  const looks = { disabled: !trained || learning.saving, title: `As the folder ${folder}` };
  return [
    html("div", { class: "buttons" }, button("saveModel", learning.saving ? "Saving…" : "Save the model", null, looks)),
    fault && html("p", { class: "wrong" }, `Not saved: ${fault}`),
    !fault &&
      saved > 0 &&
      html("p", { id: "model" }, `Saved, from ${plural(saved, "document")}: `, html("code", {}, learning.command)),
  ];
}

/** Each part is drawn only when it changes, so that its button can be clicked and its command selected. */
function update(id, content, parts) {
  const drawn = JSON.stringify(content);
  if (byId(id).drawn !== drawn) fill(id, parts().filter(Boolean));
  byId(id).drawn = drawn;
}

export function drawLearning(learning) {
  for (const id of ["learning", "by-doubt"]) byId(id).hidden = !learning;
  if (!learning) return;
  const { activity, fault, trained_on: trained } = learning;
  const standing = trained
    ? `Learnt from ${plural(trained, "document")}.`
    : !activity && !fault && "Annotate a document and mark it done, and the learner will start.";
  byId("learner").textContent = [standing, activity ? `${activity}…` : fault].filter(Boolean).join(" ");
  update("learnt", [learning.curve, learning.measure], () => scores(learning));
  update("saving", [trained > 0, learning.saving, learning.saved_on, learning.save_fault], () => saving(learning));
}
