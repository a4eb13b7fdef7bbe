// Building blocks of the page. Text becomes text nodes, and a picture an image, so nothing is read as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value) made.setAttribute(name, value);
  }
  made.append(...children.filter(Boolean));
  return made;
}

export const shortened = (text) => (text.length > 200 ? `${text.slice(0, 200)}…` : text);

export const button = (label, click, attributes = {}) =>
  element("button", { type: "button", click, ...attributes }, label);

// Text that is laid out for a terminal. A long line wraps, and hangs below its own indent.
export function report(text) {
  const line = (words) =>
    element("span", { style: `--hang: ${Math.min(words.search(/[^ ]|$/), 8) + 2}ch` }, `${words}\n`);
  return text && element("pre", { class: "report" }, ...text.split("\n").map(line));
}

// With `explain`, each game gets a button that calls it.
export function figures(drawings, explain) {
  const key = drawings.find((each) => each.key)?.key;
  const figure = ({ svg, caption, game, theory }) =>
    element(
      "figure",
      {},
      element("img", {
        src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
        alt: description(svg) ?? caption,
      }),
      element("figcaption", {}, shortened(caption)),
      explain &&
        button("Explain", () => explain(game, theory), { "aria-label": `Explain ${shortened(caption)}` }),
    );
  return (
    drawings.length > 0 &&
    element(
      "div",
      { class: "drawings" },
      ...drawings.map(figure),
      key && element("p", { class: "quiet" }, key),
    )
  );
}

const description = (svg) =>
  new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("title")?.textContent;

export function download(name, data) {
  const address = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

// A message above the editor, with buttons for what can be done about it.
export function notify(message, ...actions) {
  const dismiss = button("×", clearNotice, { "aria-label": "Dismiss", class: "dismiss" });
  byId("notice").replaceChildren(element("p", {}, message), ...actions, dismiss);
}

export const clearNotice = () => byId("notice").replaceChildren();

// A narrow screen shows one pane. A wide one always shows the files and the editor, and one tool beside them.
export function showPane(name) {
  const { dataset } = document.body;
  dataset.pane = name;
  if (!["files", "editor"].includes(name)) dataset.tool = name;
  markTabs();
}

const narrow = matchMedia("(max-width: 62rem)");
narrow.addEventListener("change", markTabs);

export const showTool = (name) => (narrow.matches ? (document.body.dataset.tool = name) : showPane(name));

function markTabs() {
  const shown = document.body.dataset[narrow.matches ? "pane" : "tool"];
  for (const tab of document.querySelectorAll("[data-shows]")) tab.ariaPressed = tab.dataset.shows === shown;
}

// The arrow keys bring back earlier lines.
export function withHistory(input, lines) {
  let back = 0;
  input.form.addEventListener("submit", () => (back = 0));
  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    back = Math.min(Math.max(back + step, 0), lines().length);
    input.value = back ? lines().at(-back) : "";
  });
}
