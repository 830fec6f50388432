// The lists of errors and documents. All state is in the address, so that Back works and a view can be bookmarked.
(() => {
  const { html, source, context, compared, lanes, systemWords, earlierWords, detail, choose, move } = window.scopegate;
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("data").textContent), page = byId("page");
  const NOTHING = "(nothing)", ERRORS_A_PAGE = 50, DOCUMENTS_A_PAGE = 200, MAX_CHOICES = 300, MAX_LANES = 100, PAGES_KEPT = 30;
  const collator = new Intl.Collator("en", { numeric: true });
  const number = (value) => value.toLocaleString("en");
  const score = (value) => (value == null ? "n/a" : value.toFixed(3));
  const link = (view, state) => `#${view}?${new URLSearchParams(Object.entries(state).filter(([, value]) => value !== ""))}`;
  const count = (items, test) => items.reduce((sum, item) => sum + Boolean(test(item)), 0);

  function opened(run, at) {
    const parse = byId(`parse-${at}-${run}`) ?? byId(`parse-${at}-0`);
    return (data.runs[run].documents[at].doc ??= source(JSON.parse(byId(`text-${at}`).textContent), JSON.parse(parse.textContent)));
  }

  /** Fills `box` a page at a time, and returns the button that adds the next. */
  function paged(box, items, size, draw) {
    const add = () => {
      const shown = box.children.length;
      box.append(...items.slice(shown, shown + size).map(draw));
      more.hidden = box.children.length >= items.length;
      more.textContent = `Show more (${number(items.length - box.children.length)} left)`;
      return box.children[shown];
    };
    const more = html("button", { class: "action more", onclick: () => add().querySelector("summary, a").focus() });
    box.replaceChildren();
    add();
    return more;
  }

  const isChosen = (state, at, index) => `${state.doc} ${state.case}` === `${at} ${index}`;

  /** Puts a choice in the address, and in the links to the other runs, without drawing the page again. */
  function remember(view, state, changes) {
    history.replaceState(history.state, "", link(view, Object.assign(state, changes)));
    drawNavigation(view, state);
  }

  // Errors

  const blamed = (kind) => (one) => (one.blames ?? []).filter(([of]) => of === kind).map(([, name]) => name);
  const cells = (one) => (one.system_span ? [[one.gold, NOTHING], [NOTHING, one.system]] : [[one.gold ?? NOTHING, one.system ?? NOTHING]]);
  const FACETS = {
    cause: ["Cause", (one) => (one.cause ? [one.cause] : [])],
    label: ["Either label", (one) => [one.gold, one.system].filter(Boolean).flatMap((label) => [label, label.split(": ")[0]])],
    gold: ["Gold", (one) => cells(one).map(([gold]) => gold)],
    system: ["System", (one) => cells(one).map(([, system]) => system)],
    trigger: ["Trigger", blamed("trigger")],
    rule: ["Rule", blamed("rule")],
    word: ["Depends on", blamed("word")],
  };
  const SHOWN = {
    errors: ["Errors", (one) => one.cause],
    right: ["Right decisions", (one) => !one.cause && one.system],
    all: ["All decisions", (one) => one.gold || one.system],
    mended: ["Mended since the first run", (one) => one.change === "mended"],
    broken: ["Broken since the first run", (one) => one.change === "broken"],
  };

  const ORDERS = {
    worst: ["Worst first", () => ""],
    name: ["By document name", ({ at }) => data.names[at]],
    cause: ["By cause", ({ one }) => one.cause ?? ""],
    label: ["By label", ({ one }) => `${one.gold ?? ""} ${one.system ?? ""}`],
  };

  /** What the filters select, in words. */
  function selection({ gold, system, label, cause, trigger, rule, word }) {
    let sides = [gold && `the gold has ${gold}`, system && `the system has ${system}`];
    if (system === NOTHING) sides = [`the gold has a span${gold ? ` of ${gold}` : ""} that the system lacks, or gives other bounds`];
    if (gold === NOTHING) sides = [`the system has a span${system ? ` of ${system}` : ""} that the gold lacks, or gives other bounds`];
    const parts = [...sides, label && `either side has ${label}`, cause && `the cause is “${cause}”`, trigger && `the trigger “${trigger}” had a part`,
      rule && `the rule ${rule} had a part`, word && `“${word}” might have been a trigger`].filter(Boolean);
    return parts.length ? `Only where ${parts.join(", and ")}.` : null;
  }

  function fits(one, state, ignored) {
    const wanted = (key) => (key === ignored ? undefined : state[key]);
    if (wanted("gold") && wanted("system") && !cells(one).some(([gold, system]) => gold === state.gold && system === state.system)) return false;
    for (const key in FACETS) if (wanted(key) && !FACETS[key][1](one).includes(state[key])) return false;
    return true;
  }

  function chooser(title, key, options, state, usual = "") {
    const onchange = ({ target }) => {
      location.hash = link("errors", { ...state, doc: "", case: "", [key]: target.value });
      target.value = state[key] ?? usual; // Back returns to this very element.
    };
    const select = html("select", { id: `filter-${key}`, class: state[key] && state[key] !== usual && "set", onchange },
      options.map(([value, words]) => html("option", { value }, words)));
    select.value = state[key] ?? usual;
    return html("label", {}, title, select);
  }

  /** A filter offers the values that the other filters leave, the commonest first. */
  function facet(key, pool, state) {
    const tally = new Map(state[key] ? [[state[key], 0]] : []);
    for (const { one } of pool) {
      if (!fits(one, state, key)) continue;
      for (const value of new Set(FACETS[key][1](one))) {
        if (!(state.gold || state.system) || fits(one, { ...state, [key]: value })) tally.set(value, (tally.get(value) ?? 0) + 1);
      }
    }
    const values = [...tally].sort((a, b) => b[1] - a[1]).filter(([value], at) => at < MAX_CHOICES || value === state[key]);
    const options = values.map(([value, times]) => [value, `${value} (${number(times)})`]);
    return tally.size ? chooser(FACETS[key][0], key, [["", "any"], ...options], state) : null;
  }

  function errorRow({ one, at, index }, state) {
    const { run, order } = state, doc = opened(run, at), small = (words) => words && html("span", { class: "advice" }, words);
    const names = blamed("trigger")(one).join(", ");
    const row = html("details", {}, html("summary", {},
      html("span", { class: "quote" }, one.system_span || one.before_pieces ? compared(doc, one) : context(doc, one, 130), " ", html("span", { class: "hint" }, data.names[at])),
      html("span", {}, "gold ", html("b", {}, one.gold ?? "nothing"), html("br", {}), "system ", html("b", {}, systemWords(one)),
        small(one.change && `${one.change}; was ${earlierWords(doc, one)}`)),
      html("span", {}, html("span", { class: one.cause ? "wrong" : "right" }, one.cause ? `✗ ${one.cause}` : "✓ right"),
        small(names && `trigger: ${names}`))));
    row.addEventListener("toggle", () => row.append(detail(doc, one, data.advice),
      html("a", { class: "action", href: link("document", { run, doc: at, case: index, ...(order === "name" && { sort: order, order: 1 }) }) }, "Open in the document")), { once: true });
    row.addEventListener("toggle", () => {
      if (row.isConnected && (row.open || isChosen(state, at, index))) remember("errors", state, row.open ? { doc: at, case: index } : { doc: "", case: "" });
    });
    row.open = isChosen(state, at, index);
    return row;
  }

  function errors(state) {
    const [title, test] = SHOWN[state.show] ?? SHOWN.errors, pool = [];
    const { order, documents } = data.runs[state.run], [, sortKey] = ORDERS[state.order] ?? ORDERS.worst;
    for (const at of order) documents[at].cases.forEach((one, index) => test(one) && pool.push({ one, at, index }));
    const found = pool.filter(({ one }) => fits(one, state)), list = html("div", { id: "errors-list" }), selected = selection(state);
    if (state.order) found.sort((a, b) => collator.compare(sortKey(a), sortKey(b)));
    const titles = (choices) => Object.entries(choices).map(([value, [words]]) => [value, words]);
    const cleared = link("errors", { run: state.run, show: state.show ?? "", order: state.order ?? "" });
    // The chosen error may be mended in this run, or lie far down the list.
    const chosen = documents[state.doc]?.cases[state.case];
    const isApart = chosen && !found.slice(0, ERRORS_A_PAGE).some(({ at, index }) => isChosen(state, at, index));
    return html("section", { class: "card" },
      html("div", { class: "filters" }, chooser("Show", "show", titles(SHOWN).slice(0, state.run ? 5 : 3), state, "errors"),
        Object.keys(FACETS).map((key) => facet(key, pool, state)), chooser("Order", "order", titles(ORDERS), state, "worst"),
        selected && html("a", { class: "action", href: cleared }, "Clear filters")),
      isApart && html("div", { id: "chosen-case" }, html("p", { class: "hint" }, "What you chose, in this run:"),
        errorRow({ one: chosen, at: +state.doc, index: +state.case }, state)),
      html("h2", { role: "status" }, `${title}: ${number(found.length)}`, selected && ` of ${number(pool.length)}`),
      selected && html("p", { class: "selection" }, selected),
      html("p", { class: "hint" }, data.advice[state.cause] ?? "Open a row for its explanation and parse. ↑ ↓ move, → opens, Esc closes."),
      list, paged(list, found, ERRORS_A_PAGE, (entry) => errorRow(entry, state)));
  }

  // Documents

  function columnsOf(state) {
    const { documents: own } = data.runs[state.run], several = data.runs.length > 1;
    const tallied = (key, title, test) => {
      const values = own.map(({ cases }) => count(cases, test));
      return { key, title, value: (at) => values[at], draw: number, order: -1 };
    };
    const barred = (value) => [score(value), html("span", { class: "bar" }, html("span", { style: `width:${100 * value}%` }))];
    const named = (name, at) => html("a", { href: link("document", { ...listing(state), doc: at }), title: name }, name);
    return [
      { key: "name", title: "Document", value: (at) => data.names[at], draw: named },
      ...data.runs.map((run, index) => ({ key: `score-${index}`, title: several ? `${data.title}, ${run.name}` : data.title, value: (at) => run.documents[at].scores[0], draw: barred })),
      tallied("gold", `Gold ${data.unit}`, (one) => one.gold), tallied("errors", "Errors", (one) => one.cause),
      ...(state.run ? [tallied("mended", "Mended", SHOWN.mended[1]), tallied("broken", "Broken", SHOWN.broken[1])] : []),
      ...data.labels.map((label, index) => ({ key: `f1-${label}`, title: `${label} F1`, value: (at) => own[at].scores[index + 1], draw: score })),
    ];
  }

  /** The part of the state that says which documents are listed, and in what order. */
  const listing = ({ run, sort = "", order = "", find = "" }) => ({ run, sort, order, find });

  function sortingOf(columns, state) {
    const column = columns.find(({ key }) => key === state.sort);
    return column ? [column, +state.order < 0 ? -1 : 1] : [columns[1 + state.run], 1];
  }

  function listed(columns, state) {
    const [sorted, order] = sortingOf(columns, state), wanted = (state.find ?? "").trim().toLowerCase();
    const compare = (a, b) => (a == null || b == null ? (a == null) - (b == null) : order * (typeof a === "string" ? collator.compare(a, b) : a - b));
    const rows = data.runs[state.run].order.filter((at) => data.names[at].toLowerCase().includes(wanted));
    return rows.sort((a, b) => compare(sorted.value(a), sorted.value(b)));
  }

  function documents(state) {
    const columns = columnsOf(state), sorting = () => sortingOf(columns, state);
    const change = (changes) => {
      remember("documents", state, changes);
      fill();
    };
    const body = html("tbody", {}), foot = html("div", {}), status = html("span", { class: "hint", role: "status" });
    const search = html("input", { type: "search", value: state.find, oninput: () => change({ find: search.value }) });
    const clear = html("button", { class: "action", onclick: () => { search.value = ""; search.focus(); change({ find: "" }); } }, "Clear filters");
    const headings = columns.map((column, index) => html("th", { scope: "col", class: index > 0 && "n" }, html("button", {
      onclick: () => change({ sort: column.key, order: column === sorting()[0] ? -sorting()[1] : (column.order ?? 1) }),
    }, column.title)));

    function fill() {
      const [sorted, order] = sorting(), wanted = search.value.trim(), rows = listed(columns, state);
      headings.forEach((heading, index) => { heading.ariaSort = columns[index] !== sorted ? null : order > 0 ? "ascending" : "descending"; });
      clear.hidden = !search.value;
      status.textContent = wanted && `${number(rows.length)} of ${number(data.names.length)} documents`;
      foot.replaceChildren(paged(body, rows, DOCUMENTS_A_PAGE, (at) => html("tr", {},
        columns.map((column, index) => html("td", { class: index > 0 && "n" }, column.draw(column.value(at), at))))));
    }
    fill();
    return html("section", { class: "card" }, html("div", { class: "filters" }, html("label", {}, "Find by name", search), clear, status),
      html("div", { class: "scrolls" }, html("table", { id: "documents-table" }, html("thead", {}, html("tr", {}, headings)), body)), foot);
  }

  /** Without the marks that this text lacks. */
  function legendFor(text) {
    const legend = byId("legend").content.cloneNode(true), occurs = (sample) => text.querySelector(`.${sample.className}`);
    for (const entry of legend.querySelectorAll(".sides > *")) if (!occurs(entry)) entry.remove();
    for (const entry of legend.querySelectorAll(".legend > *")) if (![...entry.querySelectorAll("span")].some(occurs)) entry.remove();
    return legend;
  }

  function oneDocument(state) {
    const { order: worstFirst, documents } = data.runs[state.run], columns = columnsOf(state), order = listed(columns, state);
    const at = data.names[+state.doc] === undefined ? order[0] ?? worstFirst[0] : +state.doc;
    const [sorted, way] = sortingOf(columns, state), isWorstFirst = sorted === columns[1 + state.run] && way > 0;
    const { cases, scores, lanes: rows } = documents[at], doc = opened(state.run, at), text = html("div", { class: "text" });
    text.innerHTML = byId(`markup-${at}-${state.run}`).textContent; // Escaped when the report was written.
    for (const button of text.querySelectorAll("button:not(.bad)")) button.tabIndex = -1; // Tab goes to errors, arrows to all.
    const view = html("div", { class: "card sg-view", "data-keys": "" }, legendFor(text), text,
      rows && lanes(doc, rows.slice(0, MAX_LANES)),
      rows?.length > MAX_LANES && html("p", { class: "hint detail" }, `The first ${MAX_LANES} of ${number(rows.length)}. Choose a label to compare any other.`),
      html("div", { class: "panel", role: "region", "aria-label": "Explanation", "aria-live": "polite", hidden: "" }));
    view.shown = { doc, cases, advice: data.advice };
    view.addEventListener("chosen", ({ detail: index }) => remember("document", state, { doc: at, case: index ?? "" }));
    const neighbour = (step, words) => {
      const to = order[order.indexOf(at) + step];
      return to !== undefined && html("a", { class: "action", href: link("document", { ...listing(state), doc: to }) }, words);
    };
    const stepper = (step, words) => html("button", { class: "action", onclick: () => move(view, step, ".bad") }, words);
    return html("div", {}, html("div", { class: "toolbar" },
      html("div", {}, html("h2", {}, data.names[at]), html("p", { class: "hint" },
        `${data.title} ${score(scores[0])} · errors: ${number(count(cases, (one) => one.cause))} · choose a label for its explanation; ← → move between labels`)),
      stepper(-1, "Previous error (p)"), stepper(1, "Next error (n)"),
      neighbour(-1, isWorstFirst ? "‹ Worse document" : "‹ Previous document"), neighbour(1, isWorstFirst ? "Better document ›" : "Next document ›")), view);
  }

  // Routing

  const VIEWS = new Map([["errors", errors], ["documents", documents], ["document", oneDocument]]);
  const left = new Map(); // What each entry of the history showed when it was left: Back restores all of it.
  let entry;

  /** The chosen case in another run: the same gold decision, or else the nearest thing on its words. */
  function counterpart(state, run) {
    const casesOf = (index) => data.runs[index].documents[state.doc]?.cases ?? [], chosen = casesOf(state.run)[state.case];
    if (!chosen || run === state.run) return chosen ? state.case : "";
    const sameSpan = (one) => `${one.span}` === `${chosen.span}`, sameGold = (one) => sameSpan(one) && one.gold === chosen.gold;
    const tests = [
      (one) => sameGold(one) && (one.gold || [one.system, one.before].some((label) => label && [chosen.system, chosen.before].includes(label))),
      sameGold, sameSpan, (one) => one.span[0] < chosen.span[1] && chosen.span[0] < one.span[1],
    ];
    return tests.map((test) => casesOf(run).findIndex(test)).find((index) => index >= 0) ?? "";
  }

  function drawNavigation(name, state) {
    const shown = VIEWS.has(name) ? name : "overview";
    document.querySelectorAll("nav[aria-label=Views] a").forEach((tab) => {
      const view = tab.textContent.toLowerCase();
      tab.href = link(view, view === "documents" && name === "document" ? listing(state) : { run: state.run });
      tab.ariaCurrent = view.startsWith(shown) ? "page" : null;
    });
    const onlyLaterRuns = ["mended", "broken"].includes(state.show);
    byId("runs").hidden = shown === "overview" || data.runs.length < 2;
    byId("runs").replaceChildren("Run: ", ...data.runs.map(({ name: title }, run) => html("a", {
      href: link(name, { ...state, run, case: counterpart(state, run), ...(onlyLaterRuns && !run && { show: "" }) }), "aria-current": run === state.run && "true",
    }, title)));
  }

  /** Where a case has no button of its own, another on the same span stands for it. */
  function chooseCase(index) {
    const view = page.querySelector(".sg-view"), cases = view?.shown.cases, buttons = [...page.querySelectorAll(".text button")];
    if (!cases?.[index]) return;
    const button = buttons.find((one) => +one.dataset.i === +index) ?? buttons.find((one) => `${cases[one.dataset.i].span}` === `${cases[index].span}`);
    if (button) choose(view, button);
  }

  function show() {
    const [name, query] = location.hash.slice(1).split("?"), draw = VIEWS.get(name);
    const state = Object.fromEntries(new URLSearchParams(query)), focused = document.activeElement;
    state.run = data.runs[+state.run] ? +state.run : 0;
    left.delete(entry);
    if (entry) left.set(entry, { content: page.firstChild, top: scrollY, focused });
    if (left.size > PAGES_KEPT) left.delete(left.keys().next().value);
    if (!history.state) history.replaceState(Math.random(), "");
    entry = history.state;
    const earlier = left.get(entry);
    byId("overview-page").hidden = Boolean(draw);
    page.hidden = !draw;
    page.replaceChildren(...(draw ? [earlier?.content ?? draw(state)] : []));
    drawNavigation(name, state);
    scrollTo(0, earlier?.top ?? 0);
    const wanted = earlier?.focused ?? (focused.id.startsWith("filter-") && byId(focused.id));
    if (wanted?.isConnected && wanted.closest("main")) wanted.focus({ preventScroll: true });
    else if (draw) page.focus({ preventScroll: true });
    if (!earlier) chooseCase(state.case);
    if (!earlier) page.querySelector("details[open]")?.scrollIntoView({ block: "center" });
  }

  /** Up and down go through the rows of a list. Right opens one, and left or Esc closes it. */
  function listKey({ key, target }) {
    const rows = [...page.querySelectorAll("summary, tbody a")], row = target.closest("details");
    const way = { ArrowDown: 1, ArrowUp: -1 }[key], at = rows.indexOf(row?.firstChild ?? target);
    if (way && rows.length) {
      (rows[at < 0 ? 0 : at + way] ?? (way > 0 && page.querySelector(".more:not([hidden])") || target)).focus();
    } else if (key === "Escape") {
      row?.firstChild.focus();
      for (const open of row?.open ? [row] : page.querySelectorAll("details[open]")) open.open = false;
    } else if (target.matches("summary") && ["ArrowRight", "ArrowLeft"].includes(key)) row.open = key === "ArrowRight";
    else return false;
    return true;
  }

  addEventListener("hashchange", show);
  addEventListener("keydown", (event) => {
    const typing = event.target.matches("select") || (event.target.matches("input[type=search]") && event.key !== "ArrowDown");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const view = page.querySelector(".sg-view"), way = { n: 1, p: -1 }[event.key];
    if ("oed".includes(event.key)) document.querySelector(`[aria-keyshortcuts="${event.key}"]`)?.click();
    else if (view && way) move(view, way, ".bad");
    else if (!view && !page.hidden && listKey(event)) event.preventDefault();
  });
  history.scrollRestoration = "manual";
  show();
})();
