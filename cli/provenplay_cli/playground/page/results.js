// How a result of the prover, or the mark of an exercise, is shown.

import { button, element, figures, report } from "./dom.js";

const MEANINGS = {
  proved: "It holds in every case.",
  bounded: "There is no counterexample within the bound. That is not a proof.",
  tested: "It held on the cases that were tried. That is not a proof.",
  refuted: "It is false. Python has run the counterexample to make sure.",
  unknown: "There is neither a proof nor a counterexample yet.",
  refused: "The prover cannot accept the text as it is written.",
};

const ABOUT_HINTS =
  "A call of a theorem uses that theorem. Any other call points the prover to a value that matters. " +
  "by(…) lists what to reason from, and induction there is the claim itself, for smaller values.";

export const toneOf = (result) => (result.warning ? "unknown" : result.status);

export function badge(result) {
  const remark = result.warning
    ? ", with a warning"
    : result.status === "refuted" && result.passed
      ? ", as expected"
      : "";
  return element("span", { class: `badge ${toneOf(result)}` }, result.status + remark);
}

export function resultCard(result, goTo, explain) {
  const lemmas = result.status === "proved" ? " All that it rests on was proved here first." : "";
  const name = button(result.id, () => goTo(result.places[0] ?? result.line), {
    class: "name",
    title: "Go to the line",
  });
  return element(
    "article",
    { class: `card ${toneOf(result)}` },
    element("h3", {}, name, badge(result)),
    element("p", { class: "quiet" }, MEANINGS[result.status]),
    result.uses.length > 0 &&
      element("p", { class: "quiet" }, `Its proof uses ${result.uses.join(", ")}.${lemmas}`),
    report(result.details),
    figures(result.drawings, explain),
    result.hints && element("p", { class: "quiet" }, "The prover found these hints:"),
    report(result.hints),
    result.hints && element("p", { class: "quiet" }, ABOUT_HINTS),
  );
}

export const markBadge = (state) =>
  element("span", { class: `badge ${{ passed: "proved", failed: "refuted" }[state] ?? ""}` }, state);

export function markCard(title, { state, remarks }) {
  return element(
    "article",
    { class: `card ${{ passed: "proved", failed: "refuted" }[state] ?? ""}` },
    element("h3", {}, title, markBadge(state)),
    state === "to do" &&
      element("p", { class: "quiet" }, "The file is still as it was handed out. Look for TODO."),
    report(remarks),
  );
}
