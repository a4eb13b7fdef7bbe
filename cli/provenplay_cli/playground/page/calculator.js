// The calculator: the REPL's lines, with pictures.

import { Activity } from "./activity.js";
import { byId, element, figures, report, shortened, withHistory } from "./dom.js";
import { Runner } from "./runner.js";
import { lasting } from "./storage.js";

const MOST_KEPT = 30;

export function startCalculator() {
  const [form, input, theory, log] = ["calculate", "expression", "theory", "answers"].map(byId);
  const runner = new Runner(["library"]);
  const activity = new Activity(byId("calculator-activity"));
  const kept = { theory: "normal", definitions: [], entries: [], ...lasting.get("calculator") };
  let game = [];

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
    const request = { action: "calculate", line, theory: theory.value, definitions: kept.definitions, game };
    await activity.run(runner, "Calculating…", request, {
      answer({ text, failed, definitions, prompt, ...answer }) {
        const entry = { line, theory: answer.theory, text, failed };
        card = show(entry);
        const entries = [...kept.entries, { ...entry, text: text.slice(0, 5000) }].slice(-MOST_KEPT);
        lasting.set("calculator", Object.assign(kept, { theory: answer.theory, definitions, entries }));
        theory.value = answer.theory;
        setGame(answer.game, prompt);
        if (!failed && line.endsWith(input.value.trim())) input.value = "";
      },
      drawings: ({ drawings }) => card.append(figures(drawings) || ""),
    });
  }

  theory.value = kept.theory;
  kept.entries.forEach(show);
  byId("samples").open = kept.entries.length === 0;
  withHistory(input, () => kept.entries.map((entry) => entry.line));
  theory.addEventListener("change", () => setGame([]));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [command, text] = [event.submitter?.dataset.command, input.value.trim()];
    byId("samples").open = false;
    calculate(command ? `${command} ${text || "_"}` : text);
  });
  for (const sample of byId("samples").querySelectorAll("button")) {
    sample.addEventListener("click", () => {
      if (activity.busy) return;
      setGame([]);
      theory.value = sample.dataset.theory;
      calculate(sample.textContent);
    });
  }
}
