// The course's marks. Each is kept with the text that earned it, and counts only for that text.

import { courseOrder, exercises, exercisesToRun } from "./content.js";
import { Runner } from "./runner.js";
import { lasting } from "./storage.js";
import * as workspace from "./workspace.js";

export const exercise = (name) => ({ folder: "course", name });
export const isExercise = (file) => file.folder === "course" && exercises.includes(file.name);
const answerTo = (name) => JSON.stringify(workspace.withImports(exercise(name)));

export function stateOf(name) {
  const kept = lasting.get(`mark:${name}`);
  if (!workspace.isEdited(exercise(name))) return undefined;
  return kept?.answer === answerTo(name) ? kept.state : "edited";
}

export const remaining = () => exercises.filter((name) => stateOf(name) !== "passed");

// The page that follows at once, if one does, or else the next exercise that is not yet passed.
export function nextAfter(name) {
  const [left, later] = [remaining(), courseOrder.slice(courseOrder.indexOf(name) + 1)];
  return later[0]?.endsWith(".md") ? later[0] : (later.find((each) => left.includes(each)) ?? left[0]);
}

// Gives the mark, or nothing if the marking was stopped.
export async function mark(name, activity, prover) {
  // An answer that has to be run gets a Python of its own, as it gets a process of its own in a terminal.
  const isRun = exercisesToRun.includes(name) && workspace.isEdited(exercise(name));
  const runner = isRun ? new Runner(["library", "solver", "testers"]) : prover;
  const answer = answerTo(name);
  let given;
  const request = { action: "mark", name, files: workspace.filesOf("course") };
  await activity.run(runner, `Marking ${name}…`, request, { mark: (event) => (given = event) });
  if (isRun) runner.stop();
  if (given) lasting.set(`mark:${name}`, { answer, state: given.state });
  return given;
}
