// The list of files, and moving them into and out of the browser.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { course, courseOrder, examples, exercises, titleOf } from "./content.js";
import { byId, download, element } from "./dom.js";
import { exercise, remaining, stateOf } from "./marks.js";
import { markBadge } from "./results.js";
import * as workspace from "./workspace.js";

export const INTRODUCTION = exercise("README.md");
const MOST_BYTES = 1_000_000;

export function listFiles(current, choose) {
  const row = (file, label, state) =>
    element(
      "li",
      {},
      element(
        "button",
        {
          type: "button",
          click: (event) => choose(file, event),
          "aria-current": workspace.same(file, current) && "true",
        },
        element("span", {}, label),
        state && markBadge(state),
      ),
    );
  const exampleRow = ([name, text]) => {
    const file = { folder: "mine", name };
    return row(file, titleOf(text), workspace.isEdited(file) && "edited");
  };
  const courseRow = (name) => {
    const [number, title] = [exercises.indexOf(name) + 1, titleOf(course[name]) ?? name];
    return number
      ? row(exercise(name), `${number}. ${title}`, stateOf(name))
      : row(exercise(name), element("b", {}, title));
  };
  const ownRow = (file) =>
    row(file, /^(mine|theorem )/.test(file.folder) ? file.name : `${file.folder}/${file.name}`);
  const isOwn = ({ folder, name }) => !Object.hasOwn({ course, mine: examples }[folder] ?? {}, name);
  const folders = new Set([workspace.LINK, current.folder]);
  const own = [...folders].flatMap((folder) =>
    Object.keys(workspace.filesOf(folder)).map((name) => ({ folder, name })),
  );
  own.push(...workspace.savedFiles().filter((file) => !folders.has(file.folder)));
  own.sort((one, other) => one.folder.localeCompare(other.folder) || one.name.localeCompare(other.name));

  const buttons = () => [...byId("files").querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement);
  byId("example-list").replaceChildren(...Object.entries(examples).map(exampleRow));
  byId("exercise-list").replaceChildren(...courseOrder.map(courseRow));
  byId("own-list").replaceChildren(...own.filter(isOwn).map(ownRow));
  byId("score").textContent = `${exercises.length - remaining().length} of ${exercises.length} passed`;
  buttons()[focused]?.focus({ preventScroll: true });
}

function downloadFolder(folder, files) {
  const entries = Object.entries(files).map(([name, text]) => [`${folder}/${name}`, strToU8(text)]);
  download(`${folder}.zip`, zipSync(Object.fromEntries(entries)));
}

// The folder that `provenplay learn course --check` marks.
export const downloadCourse = () => downloadFolder("course", workspace.filesOf("course"));

export function downloadFile(file) {
  const files = workspace.withImports(file);
  if (Object.keys(files).length > 1)
    downloadFolder(file.name.replace(/\.py$/, "").replaceAll("/", "_"), files);
  else download(file.name.split("/").at(-1), files[file.name]);
}

// Take in `.py` files, or an archive of them. Gives the files that they have become.
export async function upload(chosen) {
  const texts = [];
  for (const each of chosen) texts.push(...(await pythonFilesIn(each)));
  const differs = ([name, text]) => ![course[name], workspace.read(exercise(name))].includes(text);
  const answers = texts.filter(([name]) => exercises.includes(name));
  const clashes = answers.filter((answer) => differs(answer) && workspace.isEdited(exercise(answer[0])));
  const mayReplace =
    !clashes.length || confirm(`Replace your answers to ${clashes.map(([name]) => name).join(", ")}?`);
  return texts.flatMap(([name, text]) => {
    const isAnswer = exercises.includes(name) && (mayReplace || !clashes.some(([clash]) => clash === name));
    if (isAnswer && text === course[name]) return answers.length > 1 ? [] : [exercise(name)];
    const folder = isAnswer || (answers.length > 1 && !exercises.includes(name)) ? "course" : "mine";
    const isThere = isAnswer || workspace.read({ folder, name }) === text;
    const file = { folder, name: isThere ? name : workspace.unusedName(folder, name) };
    workspace.write(file, text);
    return [file];
  });
}

async function pythonFilesIn(chosen) {
  if (chosen.size > 10 * MOST_BYTES) throw new Error(`${chosen.name} is too large for the playground.`);
  const data = new Uint8Array(await chosen.arrayBuffer());
  const isWanted = ({ name, originalSize }) =>
    /(^|\/)[^./][^/]*\.py$/.test(name) && originalSize <= MOST_BYTES;
  let files = isWanted({ name: chosen.name, originalSize: data.length }) ? { [chosen.name]: data } : {};
  try {
    if (chosen.name.endsWith(".zip")) files = unzipSync(data, { filter: isWanted });
  } catch {
    throw new Error(`${chosen.name} is damaged, or is not a zip archive.`);
  }
  if (!Object.keys(files).length)
    throw new Error(`${chosen.name} is not a Python file under 1 MB, and holds none.`);
  return Object.entries(files).map(([path, text]) => [
    path.split("/").at(-1),
    strFromU8(text).replace(/\r\n?/g, "\n"),
  ]);
}
