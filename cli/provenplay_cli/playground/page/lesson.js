// The docstring that opens an exercise or an example, set as prose, with a button for each command in it.

import { button, element } from "./dom.js";

export const lessonOf = (text) => text?.match(/^"""[^]*?"""(?=\n)/)?.[0];

export const isMarking = (line) => /^(\$ *)?provenplay +learn +(\.\/? +--check|--check +\.\/?)$/.test(line.trim());

const alternately = (pieces, even, odd) => pieces.flatMap((piece, index) => (index % 2 ? odd : even)(piece));

export function lessonView(lesson, { enter, mark }) {
  const link = (name) => element("a", { href: "#course" }, name);
  const withLinks = (text) => alternately(text.split(/(README\.md)/), String, link);
  const withCode = (text) => alternately(text.split("`"), withLinks, (code) => element("code", {}, code));
  const [title, ...paragraphs] = lesson
    .slice(3, -3)
    .trimEnd()
    .split(/\n{2,}/);
  const block = (text) => {
    if (!text.startsWith("    "))
      return element("p", {}, ...withCode(text.replace(/\n(?!- |\d\. |  )/g, " ")));
    const code = text.replace(/^ {4}/gm, "");
    const [command] = code.match(/^(provenplay|python|crosshair) .*/) ?? [];
    const typed = code.match(/(?<=^>>> ).*/gm) ?? [];
    const run =
      command &&
      (isMarking(command)
        ? button("Mark", mark, { "aria-label": "Mark this exercise" })
        : button("Run", () => enter(command, ...typed), { "aria-label": `Run ${command}` }));
    return element("div", { class: "command" }, element("pre", {}, code), run);
  };
  return element(
    "div",
    { class: "lesson" },
    element("h3", {}, ...withCode(title.replace(/\.$/, ""))),
    ...paragraphs.map(block),
  );
}
