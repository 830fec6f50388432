// The explanation of one decision, for the report and for a lone document. Users' text only ever becomes text nodes.
window.scopegate ??= (() => {
  const SVG = "http://www.w3.org/2000/svg";
  const WORDS_AROUND = 60, NEARBY = 150, LEVEL_HEIGHT = 17;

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

  /** The sentence around a decision, with its span marked and its triggers boxed. */
  function context(doc, decision, reach = NEARBY) {
    const { span } = decision, [first, last] = sentenceRow(doc, span) ?? [0, Infinity];
    const start = Math.max(first, span[0] - reach), end = Math.min(last, span[1] + reach);
    const triggers = triggersOf(decision).sort((a, b) => a[0] - b[0]);
    const stretch = (from, to) => {
      const pieces = [];
      for (const trigger of triggers) {
        if (trigger[0] < from || trigger[1] > to) continue;
        pieces.push(doc.slice(from, trigger[0]), html("span", { class: "cue" }, doc.slice(...trigger)));
        from = trigger[1];
      }
      return [...pieces, doc.slice(from, to)];
    };
    return [start > first && "…", ...stretch(start, span[0]), html("mark", {}, stretch(...span)),
      ...stretch(span[1], end), end < last && doc.slice(end, end + 1) && "…"];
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
    const chosen = Math.max(0, words.findIndex((word) => overlaps(word, decision.span)));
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
      const role = overlaps(word, decision.span) ? "chosen" : triggers.some((span) => overlaps(word, span)) && "trigger";
      return svg("g", {}, svg("text", { class: role, x: word.x, y: base + 16 }, word.text),
        svg("text", { class: "tag", x: word.x, y: base + 30 }, word.tag));
    };
    const spoken = links.map(({ word }) => `${word.text}: ${word.relation} of ${words[word.head].text}`).join("; ");
    const picture = svg("svg", { width, height: base + 36, role: "img", "aria-label": `Dependency arcs. ${spoken}` },
      links.map(arc), shown.map(label));
    const box = html("div", { class: "arcs", tabindex: 0 }, picture);
    requestAnimationFrame(() => { box.scrollLeft = words[chosen].x - box.clientWidth / 2; });
    return box;
  }

  function steps(doc, decision) {
    if (!decision.steps) return null;
    const row = ([span, rule, path, effect]) => html("tr", {},
      html("td", {}, html("b", {}, span ? doc.slice(...span) : "–")), html("td", {}, effect),
      html("td", {}, html("code", {}, rule)), html("td", {}, html("code", {}, path)));
    const titled = (title, field) => html("th", { scope: "col" }, decision.steps.some((step) => step[field]) && title);
    const headings = [titled("Trigger", 0), titled("Effect", 3), titled("Rule", 1), titled("Path", 2)];
    return html("table", { class: "steps" }, html("tr", {}, headings), decision.steps.map(row));
  }

  /** `advice` is by cause, and is given only where there is gold. */
  function detail(doc, decision, advice) {
    const fact = (name, value) => html("span", {}, `${name} `, html("b", {}, value ?? "nothing"));
    const { cause, change, system_span: other } = decision, picture = arcs(doc, decision);
    return html("div", { class: "detail" },
      html("p", { class: "verdict" }, html("mark", {}, doc.slice(...decision.span).slice(0, 200)),
        advice ? [fact("gold", decision.gold), fact("system", decision.system)] : fact("label", decision.system),
        change && fact(`${change}: the first run had`, decision.before),
        advice && html("b", { class: cause ? "wrong" : "right" }, cause ? `✗ ${cause}` : "✓ right")),
      cause && html("p", { class: "hint" }, advice[cause]),
      other && html("p", {}, "The system’s span: ", html("mark", {}, doc.slice(...other))),
      steps(doc, decision),
      picture ?? html("p", {}, context(doc, decision)));
  }

  function choose(view, button) {
    const panel = view.querySelector(".panel"), current = view.querySelector(".text [aria-current]");
    current?.removeAttribute("aria-current");
    panel.hidden = !button;
    if (!button) return current?.focus({ preventScroll: true });
    if (!view.shown) {
      const [data, parse] = [".data", ".parse"].map((part) => JSON.parse(view.querySelector(part).textContent));
      view.shown = { doc: source(data.text, parse), cases: data.cases };
    }
    const { doc, cases, advice } = view.shown;
    button.setAttribute("aria-current", "true");
    panel.replaceChildren(html("button", { class: "close", onclick: () => choose(view, null) }, "Close (Esc)"),
      detail(doc, cases[button.dataset.i], advice));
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
    const next = buttons.slice(from + 1).find((one) => one.matches(selector));
    if (next) choose(view, next);
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest?.(".sg-view .text button");
    if (button) choose(button.closest(".sg-view"), button);
  });
  document.addEventListener("keydown", (event) => {
    const view = event.target.closest?.(".sg-view"), way = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!view || event.altKey || event.metaKey || event.ctrlKey) return;
    if (event.key === "Escape") choose(view, null);
    if (way && event.target.matches(".text button")) {
      event.preventDefault();
      move(view, way);
    }
  });
  return { html, source, context, detail, choose, move };
})();
