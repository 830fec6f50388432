// What each key and button does.
import * as list from "./list.js";
import { drawChosen, featureKeys } from "./chosen.js";
import { confirm } from "./confirm.js";
import { drawHeading, drawRerun, notify } from "./panel.js";
import { prompt } from "./prompt.js";
import { dismiss, edit, enqueue, focus, open, pairAt, poll, refresh, retry } from "./session.js";
import {
  arrivals,
  ask,
  byId,
  choicesOf,
  excerpt,
  isDifference,
  openPairs,
  plural,
  shown,
  side,
  state,
  usualType,
} from "./state.js";
import { lineAway } from "./text.js";
import { find, unitAfter, unitBefore, withEdgeMoved } from "./words.js";

const NEARBY = 400;
const UNREAD_MS = 700; // a document that has been in view for less has not been read
let sought = "",
  changeAt = { rerun: null, position: -1 };

const say = (message) => notify(message, { mild: true });
const select = (selection) => selection && focus({ chosen: state.chosen, selection });
const wantsALook = (pair) => isDifference(pair) || pair.open;
const then = (command) => (answer) => enqueue(() => command(answer), true);
const typeNames = () => [...new Set([usualType(), ...state.view.types.map((type) => type.name)])].filter(Boolean);
const withChosen =
  (command) =>
  (...parameters) =>
    state.chosen && !state.selection ? command(state.chosen, ...parameters) : say("Choose an annotation first.");
const change = (pair, fields) => edit({ kind: "change", pair: pair.key, ...fields });

function nextPair(way, test) {
  const { pairs, chosen, at } = state;
  const position = chosen ? pairs.indexOf(chosen) : null;
  const beyond = (pair, index) =>
    position == null ? side(pair).span[1] > at === way > 0 : way * (index - position) > 0;
  return pairs[way > 0 ? "find" : "findLast"]((pair, index) => beyond(pair, index) && test(pair));
}

function move(way, test, lack) {
  const chosen = nextPair(way, test);
  if (chosen) focus({ chosen });
  else say(lack);
}

function goOn() {
  const chosen = nextPair(1, wantsALook);
  if (chosen) focus({ chosen });
}

async function markDone(kind) {
  const { key, view } = state;
  if (!(await edit({ kind, open: openPairs().length }))) return;
  const next = list.neighbour(1, true);
  if (next) await open(next);
  if (next && state.view) {
    arrivals.set(next, { key, undo: state.view.undo, at: performance.now() });
    drawHeading();
  }
  list.arrange(false);
  say(next ? `${view.name} is saved as done. U takes that back.` : "Every document is done.");
}

/** Done is never saved unasked over what the user has not looked at. */
function done() {
  const { view, key } = state,
    count = openPairs().length;
  const answer = (words, key, kind) => ({ words, key, then: () => enqueue(() => markDone(kind), true) });
  const anyway = [answer("Mark it done anyway", "X", "done")];
  if (view.done) return edit({ kind: "not-done" });
  if (count) {
    const them = count > 1 ? "them" : "it",
      loss = view.has_gold ? "" : ` Without ${them}, the gold will say that this document has no findings.`;
    return confirm(`${plural(count, "suggestion")} ${count > 1 ? "are" : "is"} still open.${loss}`, [
      answer(`Accept ${them}, and mark done`, "A", "accept-all-done"),
      answer(`Leave ${them} out, and mark done`, "X", "done"),
    ]);
  }
  if (!view.has_system && (view.running || view.faults.length))
    return confirm("The config has not yet made its suggestions for this document.", anyway);
  if (!view.has_gold && !view.undo && performance.now() - arrivals.get(key)?.at < UNREAD_MS)
    return confirm(`${view.name} has only just opened. Has it no findings?`, anyway);
  return markDone("done");
}

async function undo() {
  const arrival = arrivals.get(state.key);
  if (arrival?.undo === state.view.undo) {
    arrivals.delete(state.key);
    await open(arrival.key);
    if (!state.view?.done) return;
  }
  return state.view.undo ? edit({ kind: "undo" }) : say("There is nothing to undo.");
}

function add(type = usualType(), features = {}) {
  if (!state.selection) return say("Select some text first.");
  if (!type) return commands.addAs();
  state.lastType = type;
  return edit({ kind: "add", type, span: state.selection, features });
}

function setFeature(name, value) {
  if (state.selection) return add(usualType(), { [name]: value });
  return withChosen(change)({ features: { [name]: value } });
}

/** `true`, `false` and numbers are taken as such, unless they are in quotes or a known value is spelt so. */
function typedValue(typed, known) {
  const usual = known.find((value) => shown(value) === typed);
  if (usual !== undefined || !typed) return usual ?? null;
  try {
    const value = JSON.parse(typed);
    return typeof value === "number" && String(value) !== typed ? typed : value;
  } catch {
    return typed;
  }
}

function goToChange(position) {
  const { rerun } = state.view,
    target = rerun.changes[position];
  changeAt = { rerun: rerun.number, position };
  const chosen = pairAt(target);
  focus(chosen ? { chosen } : { selection: target.span });
}

/** These need no open document. */
export const general = {
  help: () => byId("help").showModal(),
  dismiss,
  async saveModel() {
    await ask("model", {}, {});
    await poll();
  },
  findDocument: () => byId("search").select(),
  toggle: (id) => byId(id).closest("[hidden]") || byId(id).click(),
  document(way) {
    const key = list.neighbour(way);
    return key ? open(key) : say(`This is the ${way > 0 ? "last" : "first"} document.`);
  },
  firstDocument: () => list.firstKey() && open(list.firstKey()),
  escape() {
    if (byId("notice").querySelector("button")) dismiss();
    else if (state.selection || state.chosen) focus({ chosen: state.selection && state.chosen });
    else drawRerun(null);
  },
};

export const commands = {
  ...general,
  retry,
  add,
  setFeature,
  goToChange,
  closeRerun: () => drawRerun(null),
  done,
  undo,
  redo: () => (state.view.redo ? edit({ kind: "redo" }) : say("There is nothing to redo.")),

  along(way) {
    const { selection } = state;
    if (selection) select(way > 0 ? unitAfter(selection[1]) : unitBefore(selection[0]));
    else move(way, () => true, `There is no ${way > 0 ? "later" : "earlier"} annotation.`);
  },
  across(way) {
    const lack =
      way > 0 ? "There is no later difference. D marks the document as done." : "There is no earlier difference.";
    if (!state.selection) return move(way, wantsALook, state.view.running ? "The config is still running." : lack);
    const offset = lineAway(way) ?? state.selection[0] + 80 * way;
    select(state.points[offset] === "\n" ? unitBefore(offset) : (unitAfter(offset) ?? unitBefore(offset)));
  },
  nextChange(way) {
    const { rerun } = state.view,
      count = rerun?.changes.length;
    if (count) goToChange(changeAt.rerun === rerun.number ? (changeAt.position + way + count) % count : 0);
  },
  startSelecting: () => select(state.selection ?? unitAfter(state.at) ?? unitBefore(state.at)),
  find: () =>
    prompt(
      "Find in the text, and select",
      [],
      then((words) => {
        const span = find((sought = words), state.selection ? state.selection[0] + 1 : state.at);
        if (span) select(span);
        else say(`“${words}” is not in this document.`);
      }),
      { initial: sought },
    ),
  grain() {
    state.byCharacter = !state.byCharacter;
    drawChosen();
  },
  edge(edge, way) {
    if (state.selection) return select(withEdgeMoved(state.selection, edge, way));
    return withChosen((pair) => {
      const span = withEdgeMoved(side(pair).span, edge, way);
      return span
        ? change(pair, { span })
        : say(`That edge can go no further${state.byCharacter ? "" : " by words. G moves it by characters"}.`);
    })();
  },
  moveHere: () =>
    state.selection && state.chosen
      ? change(state.chosen, { span: state.selection })
      : say("Choose an annotation, then select its new text."),

  addAs: () => prompt(`Add “${excerpt(state.selection, 40)}” as`, typeNames(), then(add), { newKind: "type" }),
  accept: withChosen(async (pair) => {
    if (!pair.system) return say("The system has nothing here. X deletes the gold’s.");
    if (pair.state !== "same" && !(await edit({ kind: "accept", pair: pair.key }))) return;
    goOn();
  }),
  async acceptAll() {
    const open = openPairs().length;
    if (!open) return say("No suggestion is open.");
    const place = await edit({ kind: "accept-all", open });
    if (place) say(`${plural(place.changed, "annotation")} accepted. U undoes it.`);
  },
  delete: withChosen(async (pair) => {
    if ((await edit({ kind: "delete", pair: pair.key })) && !pair.gold) goOn();
  }),
  retype: withChosen((pair) =>
    prompt(
      `Change this ${side(pair).type} to`,
      typeNames(),
      then((type) => change(pair, { type })),
      { newKind: "type" },
    ),
  ),
  digit(number) {
    if (state.selection && !usualType()) return commands.addAs();
    const [first] = choicesOf(state.selection || !state.chosen ? usualType() : side(state.chosen).type);
    if (first && number <= first[1].length) return setFeature(first[0], first[1][number - 1]);
    return say(first ? `${first[0]} has no value ${number}.` : "This type has no labels yet. F gives it a feature.");
  },
  letter(letter) {
    const annotation = state.chosen && !state.selection && side(state.chosen);
    const feature = annotation && featureKeys(annotation.type).find((one) => one.letter === letter);
    if (letter === "r" && annotation && "relation" in annotation.features) return commands.relation();
    return (
      feature &&
      setFeature(
        feature.name,
        feature.values[(feature.values.indexOf(annotation.features[feature.name]) + 1) % feature.values.length],
      )
    );
  },
  feature: withChosen((pair) => {
    const { type, features } = side(pair),
      choices = new Map(choicesOf(type));
    const known = [
      ...Object.entries(features),
      ...[...choices].flatMap(([name, values]) => values.map((value) => [name, value])),
    ];
    const options = [
      ...new Set([
        ...Object.keys(features).map((name) => `${name}=`),
        ...known.map(([name, value]) => `${name}=${shown(value)}`),
      ]),
    ];
    options.sort((a, b) => a.endsWith("=") - b.endsWith("="));
    prompt(
      "Set a feature: NAME=VALUE. NAME= removes it. Tab completes.",
      options,
      then((typed) => {
        const [, name, value] = typed.match(/^([^=]+?)\s*=\s*(.*)$/s) ?? [];
        return name
          ? change(pair, { features: { [name]: typedValue(value, choices.get(name) ?? []) } })
          : say("Type a feature as NAME=VALUE.");
      }),
    );
  }),
  /** Goes round the gold's relations nearby, and a new one. */
  relation: withChosen((pair) => {
    const [start, end] = side(pair).span;
    const others = state.pairs
      .filter((one) => one !== pair && one.gold && "relation" in one.gold.features)
      .map((one) => one.gold);
    const near = others
      .filter(({ span }) => span[0] < end + NEARBY && span[1] > start - NEARBY)
      .map(({ features }) => features.relation);
    const numbers = [
      ...new Set(near),
      others.reduce((most, { features }) => Math.max(most, Number(features.relation) || 0), -1) + 1,
    ];
    return change(pair, {
      features: { relation: numbers[(numbers.indexOf(pair.gold?.features.relation) + 1) % numbers.length] },
    });
  }),
  async takeSuggestions() {
    if (!state.view.newer) return say("The learner has no new suggestions for this document.");
    await ask("suggestions", { document: state.key }, {});
    await refresh();
  },
  newType: () =>
    prompt(
      "The name of the new type",
      [],
      then(async (type) => {
        await commands.showType((state.lastType = type), true);
        say(`Select some text, and A adds it as ${type}.`);
      }),
    ),
  async showType(type, shown) {
    await ask("types", {}, { type, shown });
    await refresh();
  },
};
