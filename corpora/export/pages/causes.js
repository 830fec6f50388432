/* global data, byId, element, plural, quote, showInSteps */
const STANCES = ["asserted", "hedged", "denied"];
const STANCE_OF = { NONE: 0, MOD: 1, NEG: 2, NEGMOD: 2 };
const OTHER_SIDE = { cause: "effect", effect: "cause" };
const LINKS_AT_ONCE = 10;
const BOX = { width: 180, height: 21, row: 26, column: 262 };

const relations = data.relations.map(([cause, effect, kind, document, sentence, score, ...offsets]) => {
  const [sense, polarity, label] = data.kinds[kind];
  return { cause, effect, document, sentence, score, offsets, sense, polarity, stance: STANCE_OF[label] ?? 0 };
});
const nameOf = (group) => data.groups[group] || "(a pronoun)";
const stance = () => Number(byId("label").value);
let shown = [];
let chosen = null;

function wordsOf(relation) {
  if (relation.words === undefined) {
    const sentence = data.sentences[relation.sentence];
    const characters = /[\ud800-\udfff]/.test(sentence) ? Array.from(sentence) : sentence;
    const part = (at) => [].concat(characters.slice(relation.offsets[at], relation.offsets[at + 1])).join("");
    relation.words = [part(0), part(2), data.groups[relation.cause], data.groups[relation.effect]].join(" ").toLowerCase();
  }
  return relation.words;
}

// The groups on one side, commonest first. Each counts a document once for each stance.
function ranked(among, side, keyOf = (relation) => relation[side]) {
  const entries = new Map();
  for (const relation of among) {
    if (!relation[side]) continue;
    const key = keyOf(relation);
    if (!entries.has(key)) entries.set(key, { group: relation[side], relations: [], counts: [0, 0, 0], last: [] });
    const entry = entries.get(key);
    entry.relations.push(relation);
    entry.counts[relation.stance] += entry.last[relation.stance] !== relation.document;
    entry.last[relation.stance] = relation.document;
  }
  const by = stance();
  return [...entries.values()].sort((a, b) => b.counts[by] - a.counts[by] || b.relations.length - a.relations.length);
}

function drawBars(side) {
  const entries = ranked(shown, side);
  const order = [stance(), ...[0, 1, 2].filter((one) => one !== stance())];
  const heads = order.map((one, at) => element("span", {}, at ? STANCES[one] : "docs"));
  byId(`${side}s`).previousSibling.replaceChildren(element("span"), ...heads);
  const draw = ({ group, counts }) => {
    const title = `${nameOf(group)}: ${counts.map((count, at) => `${STANCES[at]} in ${plural(count, "document")}`).join(", ")}`;
    const numbers = order.map((one, at) => element("span", {}, counts[one] || (at ? "" : "0")));
    const bar = element("button", { className: "bar", title }, element("span", {}, nameOf(group)), ...numbers);
    bar.style.setProperty("--share", `${(100 * counts[stance()]) / (entries[0].counts[stance()] || 1)}%`);
    Object.assign(bar.dataset, { side, group });
    bar.onclick = () => choose(side, group);
    return bar;
  };
  showInSteps(byId(`${side}s`), byId(`more-${side}s`), entries, draw, 40);
  return entries;
}

function showSentences(title, among) {
  const sorted = among.toSorted((a, b) => (b.stance === stance()) - (a.stance === stance()) || b.score - a.score);
  byId("title").textContent = `${title}: ${plural(among.length, "relation")}`;
  const draw = ({ sentence, offsets, document, score, stance, polarity }) => {
    const facts = [data.documents[document][1], polarity === "inhibits" && "prevents or lessens", score !== null && `score ${score.toFixed(2)}`];
    return element("div", { className: "sentence" },
      quote(data.sentences[sentence], [[offsets[0], offsets[1], "cause"], [offsets[2], offsets[3], "effect"]]),
      element("p", { className: "hint" }, element("b", {}, STANCES[stance]), ` in ${facts.filter(Boolean).join(", ")}`));
  };
  showInSteps(byId("sentences"), byId("more-sentences"), sorted, draw, 30);
  byId("evidence").scrollTop = 0;
}

function showKinds(side, name, among) {
  showSentences(name, among);
  const far = OTHER_SIDE[side];
  const buttons = ranked(among, far).slice(0, 30).map(({ group, relations: own }) =>
    element("button", { className: "more", onclick: () => choose(side, group) }, `${nameOf(group)} ${own.length}`));
  byId("sentences").prepend(...buttons);
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS(byId("diagram").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function pressable(attributes, label, act, ...children) {
  const made = shape("g", { ...attributes, tabindex: 0, role: "button", "aria-label": label }, shape("title", {}, label), ...children);
  made.onclick = act;
  made.onkeydown = (event) => event.key === "Enter" && act();
  return made;
}

// The tree of what leads to a group, or follows from it: the commonest links, and theirs in turn.
function grow(side, group, widths, path, byGroup) {
  const far = OTHER_SIDE[side];
  const among = ((widths.length && byGroup.get(group)) || []).filter((relation) => ![...path, group].includes(relation[far]));
  // Groups that share a head word share a box, so that many rare wordings of one cause add up.
  const links = ranked(among, far, (relation) => `${relation.polarity} ${data.wider[relation[far]] || relation[far]}`)
    .filter((link) => link.counts[stance()]);
  const children = links.slice(0, widths[0]).map((link) => {
    const members = ranked(link.relations, far).map((member) => member.group);
    const node = grow(side, members[0], members.length > 1 ? [] : widths.slice(1), [...path, group], byGroup);
    return { ...node, link, members, name: members.length > 1 ? `${data.wider[members[0]]} (${members.length} kinds)` : node.name };
  });
  return { group, name: nameOf(group), children, left: links.length - children.length, depth: path.length };
}

function drawDiagram(side, group, width) {
  const byGroup = new Map();
  for (const relation of shown) (byGroup.get(relation[side]) ?? byGroup.set(relation[side], []).get(relation[side])).push(relation);
  const root = grow(side, group, [width, 2], [], byGroup);
  const nodes = [];
  let rows = 0;
  (function place(node) {
    node.children.forEach(place);
    node.y = node.children.length ? (node.children[0].y + node.children.at(-1).y) / 2 : BOX.row * (rows++ + 0.5);
    node.x = BOX.column * (side === "effect" ? 2 - node.depth : node.depth);
    nodes.push(node);
  })(root);
  root.y = Math.min(root.y, BOX.row * 3.5);
  const most = root.children[0]?.link.counts[stance()] ?? 1;
  const arrows = nodes.flatMap((node) => node.children.map((child) => drawArrow(side, node, child, most)));
  const boxes = nodes.map(({ x, y, group, depth, name, members = [group], link }) => {
    const letters = Array.from(name);
    const open = () => (members.length > 1 ? showKinds(side, name, link.relations) : choose(side, group));
    return pressable({ class: depth ? "" : "chosen" }, members.slice(0, 20).map(nameOf).join(", "), open,
      shape("rect", { x, y: y - BOX.height / 2, width: BOX.width, height: BOX.height, rx: 4 }),
      shape("text", { x: x + 6, y }, letters.length > 26 ? `${letters.slice(0, 25).join("")}…` : name));
  });
  byId("diagram").setAttribute("viewBox", `0 0 ${2 * BOX.column + BOX.width} ${BOX.row * rows}`);
  byId("diagram").replaceChildren(...arrows, ...boxes);
  Object.assign(byId("more-links"), { hidden: !root.left, textContent: `Show more (${root.left} left)` });
  byId("more-links").onclick = () => drawDiagram(side, group, width + 2 * LINKS_AT_ONCE);
}

function drawArrow(side, parent, child, most) {
  const [from, to] = side === "effect" ? [child, parent] : [parent, child];
  const [x1, x2] = [from.x + BOX.width, to.x - 5];
  const { counts, relations: behind } = child.link;
  const curve = `M${x1} ${from.y}C${x1 + 45} ${from.y} ${x2 - 35} ${to.y} ${x2} ${to.y}`;
  const label = `${from.name} → ${to.name}`;
  const show = () => {
    document.querySelector(".link.chosen")?.classList.remove("chosen");
    arrow.classList.add("chosen");
    showSentences(label, behind);
  };
  const arrow = pressable({ class: `link ${behind[0].polarity}` }, label, show,
    shape("path", { d: curve, class: "reach" }),
    shape("path", { d: curve, "stroke-width": 1 + 4 * Math.min(1, counts[stance()] / most) }),
    shape("path", { d: `M${x2 - 2} ${to.y - 4}l6 4l-6 4`, "stroke-width": 1.5 }),
    shape("text", { x: side === "effect" ? x1 + 13 : x2 - 16, y: child.y }, counts[stance()]));
  return arrow;
}

function choose(side, group) {
  chosen = { side, group };
  for (const bar of document.querySelectorAll("button.bar")) {
    bar.setAttribute("aria-pressed", bar.dataset.side === side && Number(bar.dataset.group) === group);
  }
  const asked = { cause: ["What leads to", "What follows from"], purpose: ["What is done for", "The aims of"], condition: ["The conditions of", "What depends on"] };
  byId("chosen").textContent = `${asked[byId("sense").value][side === "effect" ? 0 : 1]} “${nameOf(group)}”`;
  drawDiagram(side, group, LINKS_AT_ONCE);
  showSentences(`“${nameOf(group)}” as ${side}`, shown.filter((relation) => relation[side] === group));
}

function refresh() {
  const [sense, polarity, least] = [byId("sense").value, byId("polarity").value, Number(byId("score").value)];
  const sought = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  shown = relations.filter((relation) =>
    relation.sense.endsWith(sense) && (!polarity || relation.polarity === polarity) && (relation.score ?? 1) >= least &&
    sought.every((word) => wordsOf(relation).includes(word)));
  byId("least").value = least.toFixed(2);
  const counts = STANCES.map((name, at) => `${shown.filter((relation) => relation.stance === at).length.toLocaleString("en")} ${name}`);
  byId("count").textContent = `${counts.join(", ")}, of ${plural(relations.length, "relation")} in ${plural(data.documents.length, "document")}. ` +
    `Bars and arrows count the documents in which a link is ${STANCES[stance()]}.`;
  const [effects] = [drawBars("effect"), drawBars("cause")];
  const isKept = chosen && !sought.length && shown.some((relation) => relation[chosen.side] === chosen.group);
  if (isKept) return choose(chosen.side, chosen.group);
  if (effects.length) return choose("effect", effects[0].group);
  byId("chosen").textContent = "No relation fits";
  byId("diagram").replaceChildren();
  byId("more-links").hidden = true;
  return showSentences("Sentences", shown);
}

let waiting;
document.querySelector("header").addEventListener("input", () => {
  clearTimeout(waiting);
  waiting = setTimeout(refresh, 120);
});
refresh();
