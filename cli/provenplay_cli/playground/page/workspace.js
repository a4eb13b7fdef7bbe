// The reader's files. A file is a folder and a name, and can import the others of its folder.
// Some folders start with given texts, such as the course, and the examples in `mine`.
// Only what differs from those is saved.

import { course, examples } from "./content.js";
import { lasting } from "./storage.js";

export const LINK = "link"; // The folder of a shared link, which is never saved.
const given = new Map([
  ["course", course],
  ["mine", examples],
]);

const keyOf = ({ folder, name }) => `file:${folder}/${name}`;
const fileAt = (path) => ({ folder: path.split("/", 1)[0], name: path.slice(path.indexOf("/") + 1) });

export const same = (one, other) => one?.folder === other?.folder && one?.name === other?.name;
export const savedFiles = () => lasting.keys("file:").sort().map(fileAt);
export const isEdited = (file) => lasting.get(keyOf(file)) !== undefined;
export const read = (file) => lasting.get(keyOf(file)) ?? original(file);
export const remove = (file) => lasting.remove(keyOf(file));

export function original({ folder, name }) {
  const texts = given.get(folder) ?? {};
  return Object.hasOwn(texts, name) ? texts[name] : undefined;
}

export const give = (folder, texts) => given.set(folder, texts);

// Gives false if the browser would not keep it.
export function write(file, text) {
  if (text !== original(file)) return lasting.set(keyOf(file), text);
  remove(file);
  return true;
}

export function filesOf(folder) {
  const saved = savedFiles().filter((file) => file.folder === folder);
  const names = new Set([...Object.keys(given.get(folder) ?? {}), ...saved.map((file) => file.name)]);
  return Object.fromEntries([...names].map((name) => [name, read({ folder, name })]));
}

// The file, and those of its folder that it may import.
export function withImports({ folder, name }) {
  const files = filesOf(folder);
  const needed = new Set([name]);
  for (const each of needed) {
    const lines = files[each].split("\n").filter((line) => /^\s*(from|import)\s/.test(line));
    const words = new Set(lines.join(" ").match(/[\p{L}\p{N}_]+/gu));
    for (const other of Object.keys(files)) if (words.has(other.split(/[/.]/)[0])) needed.add(other);
  }
  return Object.fromEntries([...needed].map((each) => [each, files[each]]));
}

export const isFileName = (name) => /^[\p{L}\p{N}_][\p{L}\p{N}_-]{0,80}\.py$/u.test(name);

export function unusedName(folder, name) {
  let candidate = name;
  for (let number = 2; read({ folder, name: candidate }) !== undefined; number++) {
    candidate = name.replace(/\.py$/, `_${number}.py`);
  }
  return candidate;
}

// Copy a link's files into a new folder, so that they replace nothing.
export function keepLink() {
  const taken = new Set(savedFiles().map((file) => file.folder));
  let number = 1;
  while (taken.has(`shared ${number}`)) number++;
  const folder = `shared ${number}`;
  for (const [name, text] of Object.entries(filesOf(LINK))) write({ folder, name }, text);
  given.delete(LINK);
  return folder;
}
