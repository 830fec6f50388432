/* exported data, byId, element, plural, quote, showInSteps */
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// Strings among the children become text nodes, so a user's text is never read as markup.
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== null));
  return made;
}

// Each span is [start, end, class name], in code points.
function quote(sentence, spans) {
  const characters = Array.from(sentence);
  const cuts = [...new Set([0, characters.length, ...spans.flatMap((span) => span.slice(0, 2))])].sort((a, b) => a - b);
  const parts = cuts.slice(1).map((end, at) => {
    const text = characters.slice(cuts[at], end).join("");
    const classes = spans.filter((span) => span[0] <= cuts[at] && end <= span[1]).map((span) => span[2]);
    return classes.length ? element("mark", { className: classes.join(" ") }, text) : text;
  });
  return element("p", { className: "quote" }, ...parts);
}

// Draws the first few items, and more at each press of the button, so that a long list stays quick.
function showInSteps(holder, button, items, draw, step) {
  let shown = 0;
  holder.replaceChildren();
  button.onclick = () => {
    holder.append(...items.slice(shown, (shown += step)).map(draw));
    button.hidden = shown >= items.length;
    button.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
  };
  button.onclick();
}
