// The search box, tracing in graphs, and the buttons. The pages can be read without any of it.
"use strict";

const MOST_SHOWN = 30;

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

const SPELLED = { "ψ⁺": "psi plus", "ψ⁻": "psi minus", ψ: "psi", φ: "phi" };
const HEADINGS = ["theorem", "lemma", "corollary", "proposition", "definition", "section", "example", "figure"];

// Letter case and accents do not count, so "misere" finds "Misère", and a Greek letter goes by its name.
function folded(text) {
  const spelled = text.replace(/ψ[⁺⁻]?|φ/g, (letter) => SPELLED[letter]);
  return spelled.normalize("NFKD").replace(/\p{Mark}/gu, "").toLowerCase();
}

function numbersIn(text) {
  return text.match(/\d+(\.\d+)*/g) ?? [];
}

// The heading that a word names, in full or cut short: "thm", "prop" and "defn" do.
function headingOf(word) {
  const whole = { thm: "theorem", defn: "definition" }[word] ?? word;
  return HEADINGS.find((heading) => whole.length > 1 && heading.startsWith(whole));
}

// Entries that hold every word: first by name, then by number, by title, and by statement.
// Readers misremember whether 3.6 is a lemma or a theorem, so a heading only ranks those with that number.
function search(query) {
  const typed = folded(query).trim();
  const words = typed
    .replace(/(?<!\w)([a-z]+)\.?(?=\d)/g, (all, word) => (headingOf(word) ? `${word} ` : all))
    .replace(/(?<=\d)\([a-z]\)|['’]s\b|(?<=\bpsi)-/g, " ")
    .split(/\s+/)
    .map((word) => word.replace(/^[("“`§@]+|[.,:;?()"”`]+$/g, ""))
    .filter(Boolean);
  const number = words.find((word) => numbersIn(word)[0] === word);
  const heading = words.map(headingOf).find(Boolean);
  const others = words.filter((word) => word !== number && !headingOf(word));
  const holds = (where, wanted) => wanted.every((word) => where.includes(word));
  const rank = (entry) => {
    const [name, title, rest] = [entry.name, entry.title, `${entry.kind} ${entry.text}`].map(folded);
    const all = `${name} ${title} ${rest}`;
    const cited = folded(entry.number ?? "");
    const numbered = numbersIn(cited).includes(number) && holds(all, others);
    const isResult = name.endsWith(`-${number}`) && !name.startsWith("erratum");
    const headed = cited.includes(heading ?? "");
    return [
      name === words.join(" "),
      numbered && isResult && headed,
      numbered && headed,
      numbered && isResult,
      holds(`${name} ${title}`, words),
      holds(all, words),
      numbered,
    ].indexOf(true);
  };
  return (words.length ? SEARCH_INDEX : [])
    .map((entry) => ({ entry, rank: rank(entry) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

function searchRow({ name, title, kind, tone = "", address }) {
  const link = Object.assign(document.createElement("a"), { href: document.body.dataset.root + address });
  link.append(element("code", "", name), element("span", `badge ${tone}`, kind), element("small", "", title));
  const row = document.createElement("li");
  row.append(link);
  return row;
}

function setUpSearch() {
  const box = document.querySelector(".search");
  const input = box.querySelector("input");
  const found = box.querySelector(".found");
  const show = () => {
    found.hidden = !input.value.trim();
    const entries = found.hidden ? [] : search(input.value);
    const count = entries.length > MOST_SHOWN ? `The first ${MOST_SHOWN} of ${entries.length}` : entries.length;
    found.querySelector("p").textContent = `${count || "Nothing"} found`;
    found.querySelector("ul").replaceChildren(...entries.slice(0, MOST_SHOWN).map(searchRow));
  };
  box.hidden = false;
  input.addEventListener("input", show);
  input.addEventListener("focus", show);
  box.addEventListener("keydown", (event) => {
    const stops = [input, ...found.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(document.activeElement) + step]?.focus();
    } else if (event.key === "Enter" && event.target === input) {
      stops[1]?.click();
    } else if (event.key === "Escape") {
      input.value = "";
      input.focus();
      show();
    }
  });
  document.addEventListener("click", ({ target }) => (found.hidden ||= target !== input));
  document.addEventListener("focusin", ({ target }) => (found.hidden ||= !box.contains(target)));
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== input && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      input.focus();
    }
  });
}

// Light up all that a result rests on, and all that rests on it.
function setUpTracing(graph) {
  const arrows = [...graph.querySelectorAll(".arrow")];
  const nodes = graph.querySelectorAll(".node");
  const trace = (start) => {
    const lit = new Set([start]);
    for (const [near, far] of [["from", "to"], ["to", "from"]]) {
      const reached = new Set([start?.dataset.node]);
      for (const node of reached) {
        for (const arrow of arrows.filter(({ dataset }) => dataset[near] === node)) {
          lit.add(arrow);
          reached.add(arrow.dataset[far]);
        }
      }
      nodes.forEach((node) => reached.has(node.dataset.node) && lit.add(node));
    }
    graph.classList.toggle("tracing", Boolean(start));
    [...arrows, ...nodes].forEach((part) => part.classList.toggle("lit", lit.has(part)));
  };
  // A finger cannot hover, so its first tap traces a result and its second opens it.
  let byTouch = false;
  let tapped = null;
  graph.addEventListener("pointerover", ({ pointerType, target }) => {
    byTouch = pointerType === "touch";
    if (!byTouch) trace(target.closest(".node"));
  });
  graph.addEventListener("pointerleave", () => byTouch || trace(null));
  graph.addEventListener("focusin", ({ target }) => trace(target.closest(".node")));
  graph.addEventListener("focusout", () => trace(null));
  graph.addEventListener("click", (event) => {
    const node = event.target.closest(".node");
    if (!byTouch || !event.detail) return;
    if (node !== tapped) event.preventDefault();
    tapped = node;
    trace(node);
  });
  const subject = graph.querySelector(".subject")?.getBoundingClientRect();
  const middle = subject ? subject.x + subject.width / 2 - graph.offsetLeft : graph.scrollWidth / 2;
  graph.scrollLeft = middle - graph.clientWidth / 2;
}

function setUpHints() {
  const blocks = [...document.querySelectorAll(".hints")];
  if (blocks.length < 2) return;
  const button = element("button", "unfold", "Show all hints");
  button.addEventListener("click", () => {
    const open = button.textContent.startsWith("Show");
    blocks.forEach((block) => (block.open = open));
    button.textContent = `${open ? "Hide" : "Show"} all hints`;
  });
  document.querySelector(".listing").before(button);
}

function addCopyButton(game) {
  const button = element("button", "copy", "Copy");
  button.setAttribute("aria-label", `Copy ${game.textContent}`);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(game.textContent);
      button.textContent = "Copied";
    } catch {
      // A page that is served without HTTPS has no clipboard.
      getSelection().selectAllChildren(game);
      button.textContent = "Selected";
    }
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
  game.closest("code").after(button);
}

// A link to a folded counterexample opens it.
function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.matches("details")) target.open = true;
}

setUpSearch();
setUpHints();
openTarget();
addEventListener("hashchange", openTarget);
document.querySelectorAll(".game").forEach(addCopyButton);
document.querySelectorAll(".graph").forEach(setUpTracing);
