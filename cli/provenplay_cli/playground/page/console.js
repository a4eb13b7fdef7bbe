// The console: Python and the commands of the manual, beside the file that is open.

import { Activity } from "./activity.js";
import { byId, element, figures, withHistory } from "./dom.js";
import { Runner } from "./runner.js";

// `surroundings` gives the folder and the files that a line sees, and a function that keeps one which the line has changed.
// `takeOver` gives true if the page itself carries out a line.
// The result enters a line, as if it had been typed, and gives true if that ran to its end.
export function startConsole(surroundings, takeOver) {
  const [form, input, log, prompt] = ["enter", "line", "transcript", "prompt"].map(byId);
  const runner = new Runner(["library", "solver", "testers"]);
  const activity = new Activity(byId("console-activity"));
  const lines = [];
  let lastFolder, scrolling;
  const add = (...children) => {
    log.append(...children);
    log.scrollTop = log.scrollHeight;
  };

  async function enter(line) {
    if (activity.busy || takeOver(line)) return false;
    const { folder, files, keep } = surroundings();
    // Code from one folder, such as a stranger's, must not linger when the files of another arrive.
    if (folder !== lastFolder) runner.stop();
    lastFolder = folder;
    const output = element("pre");
    add(element("pre", { class: "typed" }, `${prompt.textContent} ${line}`), output);
    if (line) lines.push(line);
    prompt.textContent = ">>>";
    const isFinished = await activity.run(
      runner,
      "Running…",
      { action: "enter", line, files },
      {
        output({ text }) {
          output.append(text);
          cancelAnimationFrame(scrolling); // Once a frame is enough.
          scrolling = requestAnimationFrame(() => add());
        },
        entered({ unfinished, changed }) {
          if (unfinished) prompt.textContent = "...";
          for (const [name, text] of Object.entries(changed)) {
            add(name.endsWith(".svg") ? figures([{ caption: name, svg: text }]) : keep(name, text));
          }
        },
      },
    );
    add();
    return isFinished;
  }

  withHistory(input, () => lines);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (activity.busy) return;
    enter(input.value);
    input.value = "";
  });
  return enter;
}
