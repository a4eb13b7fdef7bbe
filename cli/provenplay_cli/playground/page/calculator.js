// The calculator: the REPL's lines, with pictures.

import { Activity } from "./activity.js";
import { byId, element, figures, report, shortened, withHistory } from "./dom.js";
import { Runner } from "./runner.js";
import { lasting } from "./storage.js";

const MOST_KEPT = 30;

// The result calculates a line in a given theory, and leaves the reader's choice of theory as it is.
export function startCalculator() {
  const [form, input, theory, log] = ["calculate", "expression", "theory", "answers"].map(byId);
  const runner = new Runner(["library"]);
  const activity = new Activity(byId("calculator-activity"));
  const kept = { theory: "normal", definitions: [], entries: [], ...lasting.get("calculator") };
  let game = [];
  let borrowed; // The theory of a sample, for as long as the reader goes on with that sample.

  function show({ line, theory, text, failed }) {
    const card = element(
      "article",
      { class: `card ${failed ? "refuted" : ""}` },
      element("h3", {}, element("code", {}, shortened(line)), element("small", {}, theory)),
      report(text),
    );
    log.prepend(card);
    log.parentElement.scrollTop = 0;
    return card;
  }

  function setGame(moves, prompt) {
    game = moves;
    byId("expression-label").textContent = prompt ?? "A game, or a comparison";
    for (const each of form.querySelectorAll("[data-command]")) each.disabled = game.length > 0;
  }

  async function calculate(line) {
    if (activity.busy || !line) return;
    let card;
    const { definitions } = kept;
    const request = { action: "calculate", line, theory: borrowed ?? theory.value, definitions, game };
    await activity.run(runner, "Calculating…", request, {
      answer({ text, failed, definitions, prompt, ...answer }) {
        const entry = { line, theory: answer.theory, text, failed };
        card = show(entry);
        const entries = [...kept.entries, { ...entry, text: text.slice(0, 5000) }].slice(-MOST_KEPT);
        if (!borrowed) theory.value = answer.theory;
        lasting.set("calculator", Object.assign(kept, { theory: theory.value, definitions, entries }));
        setGame(answer.game, prompt);
        if (!failed && line.endsWith(input.value.trim())) input.value = "";
      },
      drawings: ({ drawings }) => card.append(figures(drawings) || ""),
    });
  }

  function calculateIn(name, line) {
    if (activity.busy) return;
    setGame([]);
    borrowed = name;
    calculate(line);
  }

  theory.value = kept.theory;
  kept.entries.forEach(show);
  byId("samples").open = kept.entries.length === 0;
  withHistory(input, () => kept.entries.map((entry) => entry.line));
  theory.addEventListener("change", () => {
    borrowed = undefined;
    setGame([]);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [command, text] = [event.submitter?.dataset.command, input.value.trim()];
    byId("samples").open = false;
    if (text && !game.length && !activity.busy) borrowed = undefined;
    calculate(command ? `${command} ${text || "_"}` : text);
  });
  for (const sample of byId("samples").querySelectorAll("button")) {
    sample.addEventListener("click", () => calculateIn(sample.dataset.theory, sample.dataset.line));
  }
  return calculateIn;
}
