// The explanation of one decision, for the report and for a lone document. Users' text only ever becomes text nodes.
window.scopegate ??= (() => {
  const SVG = "http://www.w3.org/2000/svg";
  const WORDS_AROUND = 60, NEARBY = 150, LEVEL_HEIGHT = 17;
  const INNER_PARTS = new Set(["Signal", "cue", "event"]);

  function filled(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
      if (name.startsWith("on")) node[name] = value;
      else if (value != null && value !== false) node.setAttribute(name, value);
    }
    node.append(...children.flat().filter((child) => child != null && child !== false));
    return node;
  }
  const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
  const svg = (tag, attributes, ...children) => filled(document.createElementNS(SVG, tag), attributes, children);

  /** Offsets count code points, which strings here do not. */
  function source(text, parse) {
    const points = /[\ud800-\udfff]/.test(text) ? Array.from(text) : null;
    return { parse, slice: (start, end) => (points ? points.slice(start, end).join("") : text.slice(start, end)) };
  }

  const sentenceRow = (doc, [start]) => doc.parse.sentences.find((row) => row[0] <= start && start < row[1]);
  const overlaps = (word, span) => word.start < span[1] && span[0] < word.end;

  const triggersOf = (decision) => (decision.steps ?? []).map(([span]) => span).filter(Boolean);

  const piecesOf = (decision) => decision.pieces ?? [decision.span];
  const systemPieces = (decision) => decision.system_pieces ?? (decision.system_span ? [decision.system_span] : piecesOf(decision));
  const quote = (doc, pieces) => pieces.map((piece) => doc.slice(...piece)).join(" … ");
  /** At most `most` code points, and only whole words if one fits. */
  function shortened(text, most) {
    const points = Array.from(text), head = points.slice(0, most + 1).join("");
    return points.length <= most ? text : `${/\S\s/.test(head) ? head.replace(/\s+\S*$/, "") : head}…`;
  }

  /** Without its middle, so that both edges of a long span fit on one line. */
  const abridged = (text) => text.replace(/^(.{20,}?\s).{40,}(\s.{20,})$/su, "$1…$2");

  /** What the first run had: its label, and its words if they were not the gold's. */
  function earlierWords(doc, { before, before_pieces: pieces }) {
    return pieces ? `${before} on “${shortened(abridged(quote(doc, pieces)), 120)}”` : before ?? "nothing";
  }

  function systemWords({ gold, system, system_span, cause }) {
    if (system_span && gold === system) return "other span";
    return system ?? (cause === "relation dropped" ? "dropped it" : "nothing");
  }

  /** The text around the `shown` spans, cut wherever one of `marks` starts or ends. `draw` is told which cover each bit. */
  function around(doc, shown, marks, reach, draw) {
    const from = Math.min(...shown.map(([start]) => start)), to = Math.max(...shown.map(([, end]) => end));
    const first = sentenceRow(doc, [from])?.[0] ?? 0, last = sentenceRow(doc, [Math.max(from, to - 1)])?.[1] ?? Infinity;
    let start = Math.max(first, from - reach), end = Math.min(last, to + reach);
    const isInWord = (at) => /^\S\S$/u.test(doc.slice(at - 1, at + 1));
    while (first < start && start < from && isInWord(start)) start += 1;
    while (to < end && end < last && isInWord(end)) end -= 1;
    const cuts = [...new Set([start, end, ...marks.flatMap((mark) => mark.slice(0, 2))])].filter((at) => start <= at && at <= end).sort((a, b) => a - b);
    const bits = cuts.slice(1).map((next, at) => draw(doc.slice(cuts[at], next), marks.filter((mark) => mark[0] <= cuts[at] && next <= mark[1]), cuts[at]));
    return [start > first && "…", ...bits, end < last && doc.slice(end, end + 1) && "…"];
  }

  /** The sentence around a decision, with its span marked and its triggers boxed. */
  function context(doc, decision, reach = NEARBY) {
    const pieces = piecesOf(decision), triggers = triggersOf(decision);
    return around(doc, pieces, [...pieces, ...triggers], reach, (text, marks) => {
      const words = marks.some((mark) => triggers.includes(mark)) ? html("span", { class: "cue" }, text) : text;
      return marks.some((mark) => pieces.includes(mark)) ? html("mark", {}, words) : words;
    });
  }

  /** A copy of the sentence for each of the lanes, which are [side, title, parts], so that no span hides another. */
  function lanes(doc, rows) {
    return html("dl", { class: "lanes" }, rows.flatMap(([side, title, parts]) => [
      html("dt", { class: side }, title),
      html("dd", { class: side }, around(doc, parts, parts, 4 * NEARBY, (text, marks, at) => {
        const names = (inner, starting) => marks.filter(([start, , name]) => INNER_PARTS.has(name) === inner && (!starting || start === at)).map(([, , name]) => name).join(" ");
        const css = [names(false) && "in", names(true) && "inner"].filter(Boolean).join(" ");
        return css ? html("span", { class: css, "data-above": names(false, true) || null, "data-below": names(true, true) || null }, text) : text;
      })),
    ]));
  }

  /** The gold's span above the system's or the first run's, with the words that only one of them has in a stronger colour. */
  function compared(doc, decision, reach = 40) {
    const other = decision.system_span ? ["system", "System", systemPieces(decision)] : ["dropped", "First run", decision.before_pieces];
    const sides = [["gold", decision.system_span || !decision.system ? "Gold" : "Gold and system", piecesOf(decision)], other];
    const all = sides.flatMap(([, , own]) => own);
    return html("dl", { class: "lanes" }, sides.flatMap(([side, title, own]) => [
      html("dt", { class: side }, title),
      html("dd", { class: side }, around(doc, all, all, reach, (text, marks) => {
        const mine = marks.filter((mark) => own.includes(mark)).length;
        const isShared = mine < marks.length || !text.trim();
        return mine ? html("span", { class: isShared ? "in" : "in only" }, isShared ? abridged(text) : text) : text;
      })),
    ]));
  }

  function wordsOf(doc, row) {
    const words = [];
    for (let at = 2, end = row[0]; at < row.length; at += 4) {
      const start = end + row[at], [relation, tag] = doc.parse.tags[row[at + 3]];
      end = start + row[at + 1];
      words.push({ start, end, head: row[at + 2], relation, tag, text: doc.slice(start, end) });
    }
    return words;
  }

  /** The words whose arcs lead from one word to another. */
  function pathBetween(words, one, other) {
    const [up, down] = [one, other].map((word) => {
      const chain = new Set();
      for (; word >= 0 && !chain.has(word); word = words[word].head) chain.add(word);
      return chain;
    });
    return [...up, ...down].filter((word) => up.has(word) !== down.has(word));
  }

  function arcs(doc, decision) {
    const row = sentenceRow(doc, decision.span), words = row ? wordsOf(doc, row) : [];
    if (!words.some((word) => word.head >= 0)) return null;
    const inside = (word) => word && piecesOf(decision).some((piece) => overlaps(word, piece));
    const chosen = Math.max(0, words.findIndex((word) => inside(word) && !inside(words[word.head])));
    const triggers = triggersOf(decision);
    const reached = triggers.map((span) => words.findIndex((word) => overlaps(word, span))).filter((at) => at >= 0);
    const path = new Set(reached.flatMap((at) => pathBetween(words, chosen, at)));
    const first = Math.max(0, chosen - WORDS_AROUND), shown = words.slice(first, chosen + WORDS_AROUND);

    const ruler = document.createElement("canvas").getContext("2d");
    ruler.font = "bold 14px system-ui, sans-serif";
    let width = 0;
    for (const word of shown) {
      const room = Math.max(ruler.measureText(word.text).width + 12, word.relation.length * 6.5 + 26, 46);
      word.x = width + room / 2;
      width += room;
    }
    const links = shown
      .map((word, at) => ({ word, at: first + at, ends: [at, word.head - first].sort((a, b) => a - b) }))
      .filter(({ word }) => words[word.head]?.x && word.relation !== "punct")
      .sort((a, b) => a.ends[1] - a.ends[0] - (b.ends[1] - b.ends[0]));
    const heights = shown.map(() => 0);
    for (const link of links) {
      link.level = 1 + Math.max(0, ...heights.slice(...link.ends));
      heights.fill(link.level, ...link.ends);
    }
    const base = Math.max(...heights) * LEVEL_HEIGHT + 14;

    const arc = ({ word, at, level }) => {
      const way = Math.sign(word.x - words[word.head].x), from = words[word.head].x + 6 * way, to = word.x;
      const top = base - level * LEVEL_HEIGHT, bend = 6 * way;
      const line = `M${from} ${base}V${top + 6}q0 -6 ${bend} -6H${to - bend}q${bend} 0 ${bend} 6V${base}m-3 -5l3 5l3 -5`;
      return svg("g", { class: path.has(at) && "on" }, svg("path", { d: line }),
        svg("text", { class: "relation", x: (from + to) / 2, y: top + 3 }, word.relation));
    };
    const label = (word) => {
      const role = inside(word) ? "chosen" : triggers.some((span) => overlaps(word, span)) && "trigger";
      return svg("g", {}, svg("text", { class: role, x: word.x, y: base + 16 }, word.text),
        svg("text", { class: "tag", x: word.x, y: base + 30 }, word.tag));
    };
    const spoken = links.map(({ word }) => `${word.text}: ${word.relation} of ${words[word.head].text}`).join("; ");
    const picture = svg("svg", { width, height: base + 36, role: "img", "aria-label": `Dependency arcs. ${spoken}` },
      links.map(arc), shown.map(label));
    const box = html("div", { class: "arcs", tabindex: 0 }, picture);
    requestAnimationFrame(() => {
      box.scrollLeft = words[chosen].x - box.clientWidth / 2;
      box.scrollTop = box.scrollHeight; // The words are at the foot.
    });
    return box;
  }

  function steps(doc, decision) {
    if (!decision.steps) return null;
    const place = decision.steps.some(([span, , path]) => span && path) ? "Path" : "Where";
    const code = (words) => html("code", {}, words);
    const columns = [["Trigger", 0, (span) => html("b", {}, doc.slice(...span))], ["Effect", 3, String], ["Rule", 1, code], [place, 2, code]]
      .filter(([, field]) => decision.steps.some((step) => step[field]));
    const row = (step) => html("tr", {}, columns.map(([, field, draw]) => html("td", {}, step[field] ? draw(step[field]) : null)));
    return html("table", { class: "steps" }, html("tr", {}, columns.map(([title]) => html("th", { scope: "col" }, title))), decision.steps.map(row));
  }

  const facts = (title, list) => list && html("p", { class: "facts" }, title && html("i", {}, title),
    list.map(([name, value]) => html("span", {}, html("i", {}, `${name} `), html("b", {}, value))));

  /** `advice` is by cause, and is given only where there is gold. */
  function detail(doc, decision, advice) {
    const fact = (name, value) => html("span", {}, `${name} `, html("b", {}, value ?? "nothing"));
    const { cause, change } = decision, other = decision.system_span ?? decision.before_pieces, words = quote(doc, piecesOf(decision));
    const unreached = decision.system === "NONE" && !decision.steps && cause !== "wrong label";
    const unexplained = cause === "wrong label" && !decision.steps && "No trigger is on record to say why.";
    const note = decision.note ?? (unreached ? "No trigger reaches it, so it stands as a fact." : unexplained);
    return html("div", { class: "detail" }, html("div", { class: "told" },
      html("p", { class: "verdict" }, html("mark", {}, shortened(words, 100)),
        advice ? [fact("gold", decision.gold), fact("system", systemWords(decision))] : fact(decision.type ? "type" : "label", decision.system),
        change && fact(`${change}: the first run had`, earlierWords(doc, decision)),
        advice && html("b", { class: cause ? "wrong" : "right" }, cause ? `✗ ${cause}` : "✓ right")),
      cause && advice && html("p", { class: "hint" }, advice[cause]),
      note && html("p", { class: "reason" }, note),
      other && compared(doc, decision),
      facts("Gold:", decision.gold_facts), facts(advice && "System:", decision.facts),
      steps(doc, decision)),
      arcs(doc, decision) ?? (other ? null : html("p", {}, context(doc, decision))));
  }

  function choose(view, button) {
    const panel = view.querySelector(".panel"), current = view.querySelector(".text [aria-current]");
    current?.removeAttribute("aria-current");
    panel.hidden = !button;
    if (!button) view.dispatchEvent(new CustomEvent("chosen"));
    if (!button) return current?.focus({ preventScroll: true });
    if (!view.shown) {
      const [data, parse] = [".data", ".parse"].map((part) => JSON.parse(view.querySelector(part).textContent));
      view.shown = { doc: source(data.text, parse), cases: data.cases };
    }
    const { doc, cases, advice } = view.shown;
    button.setAttribute("aria-current", "true");
    panel.replaceChildren(html("button", { class: "close", onclick: () => choose(view, null) }, "Close (Esc)"),
      detail(doc, cases[button.dataset.i], advice));
    view.dispatchEvent(new CustomEvent("chosen", { detail: +button.dataset.i }));
    button.focus({ preventScroll: true });
    const { top, bottom } = button.getBoundingClientRect();
    if (top < 70 || bottom > Math.min(innerHeight, panel.getBoundingClientRect().top) - 10) button.scrollIntoView({ block: "center" });
  }

  /** Chooses the next (1) or the previous (-1) of the buttons that fit the selector. */
  function move(view, way, selector = "button") {
    const buttons = [...view.querySelectorAll(".text button")];
    if (way < 0) buttons.reverse();
    const at = buttons.findIndex((one) => one === document.activeElement);
    const from = at >= 0 ? at : buttons.findIndex((one) => one.hasAttribute("aria-current"));
    const next = buttons.slice(from + 1).find((one) => one.matches(selector) && one.offsetParent);
    if (next) choose(view, next);
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest?.(".sg-view .text button");
    if (button) choose(button.closest(".sg-view"), button);
  });
  document.addEventListener("keydown", (event) => {
    // In a notebook the keys are ours only inside a view. A view with `data-keys` has the page to itself.
    const view = event.target.closest?.(".sg-view") ?? document.querySelector(".sg-view[data-keys]");
    const way = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!view || event.altKey || event.metaKey || event.ctrlKey || event.shiftKey) return;
    if (event.key === "Escape") choose(view, null);
    if (way && (event.target.matches(".text button") || (view.hasAttribute("data-keys") && !event.target.matches(".arcs")))) {
      event.preventDefault();
      move(view, way);
    }
  });
  return { html, source, context, compared, lanes, systemWords, earlierWords, detail, choose, move };
})();
