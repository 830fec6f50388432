// The lists of errors and documents. All state is in the address, so that Back works and a view can be bookmarked.
(() => {
  const { html, source, context, detail, choose, move } = window.scopegate;
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("data").textContent), page = byId("page");
  const NOTHING = "(nothing)", ERRORS_A_PAGE = 50, DOCUMENTS_A_PAGE = 200, MAX_CHOICES = 300;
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

  function fits(one, state, ignored) {
    const wanted = (key) => (key === ignored ? undefined : state[key]);
    if (wanted("gold") && wanted("system") && !cells(one).some(([gold, system]) => gold === state.gold && system === state.system)) return false;
    for (const key in FACETS) if (wanted(key) && !FACETS[key][1](one).includes(state[key])) return false;
    return true;
  }

  function chooser(title, key, options, state, usual = "") {
    const onchange = ({ target }) => { location.hash = link("errors", { ...state, [key]: target.value }); };
    const select = html("select", { id: `filter-${key}`, class: state[key] && state[key] !== usual && "set", onchange },
      options.map(([value, words]) => html("option", { value }, words)));
    select.value = state[key] ?? usual;
    return html("label", {}, title, select);
  }

  /** A filter offers the values that the other filters leave, the commonest first. */
  function facet(key, pool, state) {
    const tally = new Map(state[key] ? [[state[key], 0]] : []);
    for (const { one } of pool) {
      if (fits(one, state, key)) for (const value of new Set(FACETS[key][1](one))) tally.set(value, (tally.get(value) ?? 0) + 1);
    }
    const values = [...tally].sort((a, b) => b[1] - a[1]).filter(([value], at) => at < MAX_CHOICES || value === state[key]);
    const options = values.map(([value, times]) => [value, `${value} (${number(times)})`]);
    return tally.size ? chooser(FACETS[key][0], key, [["", "any"], ...options], state) : null;
  }

  function errorRow({ one, at, index }, run) {
    const doc = opened(run, at), small = (words) => words && html("span", { class: "advice" }, words);
    const names = blamed("trigger")(one).join(", ");
    const row = html("details", {}, html("summary", {},
      html("span", { class: "quote" }, context(doc, one, 130), " ", html("span", { class: "hint" }, data.names[at]),
        small(one.system_span && `The system’s span: ${doc.slice(...one.system_span)}`)),
      html("span", {}, "gold ", html("b", {}, one.gold ?? "nothing"), html("br", {}), "system ", html("b", {}, one.system ?? "nothing"),
        small(one.change && `${one.change}; was ${one.before ?? "nothing"}`)),
      html("span", {}, html("span", { class: one.cause ? "wrong" : "right" }, one.cause ? `✗ ${one.cause}` : "✓ right"),
        small(names && `trigger: ${names}`))));
    row.addEventListener("toggle", () => row.append(detail(doc, one, data.advice),
      html("a", { class: "action", href: link("document", { run, doc: at, case: index }) }, "Open in the document")), { once: true });
    return row;
  }

  function errors(state) {
    const [title, test] = SHOWN[state.show] ?? SHOWN.errors, pool = [];
    data.runs[state.run].documents.forEach(({ cases }, at) => cases.forEach((one, index) => test(one) && pool.push({ one, at, index })));
    const found = pool.filter(({ one }) => fits(one, state)), list = html("div", { id: "errors-list" });
    const shown = Object.entries(SHOWN).map(([value, [words]]) => [value, words]).slice(0, state.run ? 5 : 3);
    return html("section", { class: "card" },
      html("div", { class: "filters" }, chooser("Show", "show", shown, state, "errors"),
        Object.keys(FACETS).map((key) => facet(key, pool, state)),
        found.length < pool.length && html("a", { class: "action", href: link("errors", { run: state.run }) }, "Clear filters")),
      html("h2", { role: "status" }, `${title}: ${number(found.length)}`),
      html("p", { class: "hint" }, data.advice[state.cause] ?? "Worst document first. Open a row for its explanation and parse."),
      list, paged(list, found, ERRORS_A_PAGE, (entry) => errorRow(entry, state.run)));
  }

  // Documents

  function documents(state) {
    const own = data.runs[state.run].documents, several = data.runs.length > 1;
    const tallied = (title, test) => {
      const values = own.map(({ cases }) => count(cases, test));
      return { title, value: (at) => values[at], draw: number, order: -1 };
    };
    const barred = (value) => [score(value), html("span", { class: "bar" }, html("span", { style: `width:${100 * value}%` }))];
    const columns = [
      { title: "Document", value: (at) => data.names[at], draw: (name, at) => html("a", { href: link("document", { run: state.run, doc: at }) }, name) },
      ...data.runs.map((run) => ({ title: several ? `${data.title}, ${run.name}` : data.title, value: (at) => run.documents[at].scores[0], draw: barred })),
      tallied(`Gold ${data.unit}`, (one) => one.gold), tallied("Errors", (one) => one.cause),
      ...(state.run ? [tallied("Mended", SHOWN.mended[1]), tallied("Broken", SHOWN.broken[1])] : []),
      ...data.labels.map((label, index) => ({ title: `${label} F1`, value: (at) => own[at].scores[index + 1], draw: score })),
    ];
    const body = html("tbody", {}), foot = html("div", {}), collator = new Intl.Collator("en", { numeric: true });
    const search = html("input", { type: "search", oninput: () => fill() });
    let sorted = columns[+state.sort] ?? columns[1 + state.run], order = +state.order || 1;
    const headings = columns.map((column, index) => html("th", { scope: "col", class: index > 0 && "n" }, html("button", {
      onclick: () => {
        order = column === sorted ? -order : (column.order ?? 1);
        sorted = column;
        history.replaceState(null, "", link("documents", { run: state.run, sort: index, order }));
        fill();
      },
    }, column.title)));

    function fill() {
      const compare = (a, b) => (a == null || b == null ? (a == null) - (b == null) : order * (typeof a === "string" ? collator.compare(a, b) : a - b));
      const rows = [...data.names.keys()].filter((at) => data.names[at].toLowerCase().includes(search.value.toLowerCase()));
      rows.sort((a, b) => compare(sorted.value(a), sorted.value(b)));
      headings.forEach((heading, index) => { heading.ariaSort = columns[index] !== sorted ? null : order > 0 ? "ascending" : "descending"; });
      foot.replaceChildren(paged(body, rows, DOCUMENTS_A_PAGE, (at) => html("tr", {},
        columns.map((column, index) => html("td", { class: index > 0 && "n" }, column.draw(column.value(at), at))))));
    }
    fill();
    return html("section", { class: "card" }, html("div", { class: "filters" }, html("label", {}, "Find by name", search)),
      html("div", { class: "scrolls" }, html("table", { id: "documents-table" }, html("thead", {}, html("tr", {}, headings)), body)), foot);
  }

  function oneDocument(state) {
    const at = data.names[+state.doc] === undefined ? 0 : +state.doc, { cases, scores } = data.runs[state.run].documents[at];
    const text = html("div", { class: "text" });
    text.innerHTML = byId(`markup-${at}-${state.run}`).textContent; // Escaped when the report was written.
    const view = html("div", { class: "card sg-view" }, byId("legend").content.cloneNode(true), text,
      html("div", { class: "panel", role: "region", "aria-label": "Explanation", "aria-live": "polite", hidden: "" }));
    view.shown = { doc: opened(state.run, at), cases, advice: data.advice };
    const neighbour = (to, words) => to in data.names && html("a", { class: "action", href: link("document", { run: state.run, doc: to }) }, words);
    const stepper = (way, words) => html("button", { class: "action", onclick: () => move(view, way, ".bad") }, words);
    return html("div", {}, html("div", { class: "toolbar" },
      html("div", {}, html("h2", {}, data.names[at]), html("p", { class: "hint" },
        `${data.title} ${score(scores[0])} · errors: ${number(count(cases, (one) => one.cause))} · choose a label for its explanation; ← → move between labels`)),
      stepper(-1, "Previous error (p)"), stepper(1, "Next error (n)"), neighbour(at - 1, "‹ Worse document"), neighbour(at + 1, "Better document ›")), view);
  }

  // Routing

  const VIEWS = new Map([["errors", errors], ["documents", documents], ["document", oneDocument]]);
  let overviewScroll = 0;

  function show() {
    const [name, query] = location.hash.slice(1).split("?"), draw = VIEWS.get(name);
    const state = Object.fromEntries(new URLSearchParams(query)), focused = document.activeElement.id;
    state.run = data.runs[+state.run] ? +state.run : 0;
    if (page.hidden) overviewScroll = scrollY;
    byId("overview-page").hidden = Boolean(draw);
    page.hidden = !draw;
    page.replaceChildren(...(draw ? [draw(state)] : []));
    document.querySelectorAll("nav[aria-label=Views] a").forEach((tab) => {
      const view = tab.textContent.toLowerCase();
      tab.href = link(view, { run: state.run });
      tab.ariaCurrent = view.startsWith(draw ? name : "overview") ? "page" : null;
    });
    const { show: shown, ...kept } = state, onlyLaterRuns = ["mended", "broken"].includes(shown);
    byId("runs").hidden = !draw || data.runs.length < 2;
    byId("runs").replaceChildren("Run: ", ...data.runs.map(({ name: title }, run) => html("a", {
      href: link(name, { ...(onlyLaterRuns && !run ? kept : state), run, case: "" }), "aria-current": run === state.run && "true",
    }, title)));
    scrollTo(0, draw ? 0 : overviewScroll);
    if (draw) (focused.startsWith("filter-") && byId(focused) || page).focus({ preventScroll: true });
    const asked = page.querySelector(`.text button[data-i="${+state.case}"]`);
    if (asked) choose(asked.closest(".sg-view"), asked);
  }

  addEventListener("hashchange", show);
  addEventListener("keydown", (event) => {
    const view = page.querySelector(".sg-view"), way = { n: 1, p: -1 }[event.key];
    if (view && way && !event.ctrlKey && !event.metaKey && !event.altKey) move(view, way, ".bad");
  });
  history.scrollRestoration = "manual";
  show();
})();
