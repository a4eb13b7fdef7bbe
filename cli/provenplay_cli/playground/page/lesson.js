// The docstring that opens an exercise or an example, set as prose, with a button for each command in it.

import { button, element } from "./dom.js";

export const lessonOf = (text) => text?.match(/^"""[^]*?"""(?=\n)/)?.[0];

const withCode = (text) =>
  text.split("`").map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));

export function lessonView(lesson, enter) {
  const [title, ...paragraphs] = lesson
    .slice(3, -3)
    .trimEnd()
    .split(/\n{2,}/);
  const block = (text) => {
    if (!text.startsWith("    "))
      return element("p", {}, ...withCode(text.replace(/\n(?!- |\d\. |  )/g, " ")));
    const code = text.replace(/^ {4}/gm, "");
    const [command] = code.match(/^(provenplay|python|crosshair) .*/) ?? [];
    const run = command && button("Run", () => enter(command), { "aria-label": `Run ${command}` });
    return element("div", { class: "command" }, element("pre", {}, code), run);
  };
  return element(
    "div",
    { class: "lesson" },
    element("h3", {}, ...withCode(title.replace(/\.$/, ""))),
    ...paragraphs.map(block),
  );
}
