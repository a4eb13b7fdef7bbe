// The page: which file is open, and what each of its buttons does.

import { Activity } from "./activity.js";
import { startCalculator } from "./calculator.js";
import { startConsole } from "./console.js";
import { assets, course, examples, exercises, exercisesToRun, titleOf } from "./content.js";
import { button, byId, clearNotice, element, notify, showPane, showTool } from "./dom.js";
import { Editor } from "./editor.js";
import { INTRODUCTION, downloadCourse, downloadFile, listFiles, upload } from "./files.js";
import { isMarking, lessonOf, lessonView } from "./lesson.js";
import { linkTo, readLink } from "./links.js";
import * as marks from "./marks.js";
import { markCard, resultCard } from "./results.js";
import { Runner } from "./runner.js";
import { lasting, thisTab } from "./storage.js";
import * as workspace from "./workspace.js";

const NEW_FILE = `from provenplay_proofs import PROOF, implies, theorem


@theorem
def my_claim(n: int) -> bool:
    return implies(n > 0, n * n >= n)
`;

const prover = new Runner(["library", "solver"]);
const activity = new Activity(byId("activity"));
const editor = new Editor(byId("code"), saveEdit);
const cards = byId("cards");
let current;
let checked; // The text that the results are about.
let visit = 0; // It changes with the open file, so that a late result is never shown beside another.

// Files

function open(file, line) {
  if (checked !== undefined) activity.stop();
  [current, checked] = [file, undefined];
  visit++;
  if (file.folder !== workspace.LINK) rememberPlace();
  clearNotice();
  if (!activity.busy) activity.say("");
  cards.replaceChildren();
  byId("search").checked = true;
  const lesson = ["course", "mine"].includes(file.folder) && lessonOf(workspace.original(file));
  const view = () => lessonView(lesson, { enter: runInConsole, mark: () => byId("mark").click() });
  editor.open(workspace.read(file), lesson && { text: lesson, view });
  if (line > 1) editor.reveal(line);
  showPane("editor");
  refresh();
  byId("introduction").scrollTop = 0;
}

function rememberPlace() {
  for (const store of [lasting, thisTab]) store.set("open", current);
  history.replaceState(null, "", location.pathname + location.search);
}

function refresh() {
  const isIntroduction = current.folder === "course" && current.name.endsWith(".md");
  const isExercise = marks.isExercise(current);
  const isRun = isExercise && exercisesToRun.includes(current.name);
  const isGiven = workspace.original(current) !== undefined;
  const hidden = {
    code: isIntroduction,
    toolbar: isIntroduction,
    introduction: !isIntroduction,
    prove: isRun,
    mark: !isExercise,
    "search-label": current.folder === "course",
    reset: !isGiven || !workspace.isEdited(current),
    rename: isGiven,
    delete: isGiven,
    outdated: checked === undefined || checked === editor.text,
  };
  for (const [id, isHidden] of Object.entries(hidden)) byId(id).hidden = isHidden;
  for (const lesson of document.querySelectorAll("[data-lesson]"))
    lesson.hidden = lesson.dataset.lesson !== current.name;
  byId("name").textContent = current.name;
  document.title = `${isIntroduction ? "The course" : current.name} · provenplay playground`;
  listFiles(current, choose);
}

// A file that is chosen by keyboard takes the focus, which would otherwise have the whole list to pass.
function choose(file, click) {
  open(file);
  if (click.detail === 0) focusFile();
}

const focusFile = () => (byId("introduction").hidden ? editor.view : byId("introduction")).focus();

function saveEdit() {
  if (current.folder === workspace.LINK) keepLink();
  if (!workspace.write(current, editor.text)) {
    notify("This browser will not save your work. Download it before you close the page.");
  }
  refresh();
}

function keepLink() {
  current = { folder: workspace.keepLink(), name: current.name };
  rememberPlace();
  notify(`It is now among your files, as ${current.folder}/${current.name}.`);
  refresh();
}

// Gives nothing if the reader cancels.
function askName(folder, suggestion) {
  let question = "A name for the file:";
  for (let answer = suggestion; (answer = prompt(question, answer)?.trim());) {
    const name = answer.endsWith(".py") ? answer : `${answer}.py`;
    if (!workspace.isFileName(name)) question = "Use only letters, digits, _ and - in the name:";
    else if (workspace.read({ folder, name }) !== undefined)
      question = `There is a ${name} already. Another name:`;
    else return { folder, name };
  }
}

function create(file, text) {
  workspace.write(file, text);
  open(file);
  editor.view.focus();
}

async function share() {
  const link = linkTo(current.name, workspace.withImports(current));
  const field = element("input", {
    readonly: true,
    value: link,
    "aria-label": "The link",
    focus: () => field.select(),
  });
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  notify(
    isCopied
      ? "The link is copied. It holds the file as it is now."
      : "Copy this link. It holds the file as it is now.",
    field,
  );
  field.focus();
}

// Proving and marking

// Start a worker before it is needed. A failure is met again, and reported, by the next proof.
const prepare = () => prover.run({ action: "prepare" }).catch(() => {});

async function prove() {
  if (activity.busy) return;
  const [started, text] = [visit, (checked = editor.text)];
  const whileOpen = (listener) => (event) => visit === started && listener(event);
  let summary, isTroubled;
  cards.replaceChildren();
  editor.beginProof();
  showTool("results");
  refresh();
  const request = {
    action: "prove",
    name: current.name,
    files: workspace.filesOf(current.folder),
    search: current.folder !== "course" && byId("search").checked,
    proofs: keptProofs(),
  };
  const isFinished = await activity.run(prover, "Proving…", request, {
    proofs: ({ proofs }) =>
      thisTab.set("proofs", { of: assets["library.bin"].address, proofs: { ...keptProofs(), ...proofs } }),
    summary: whileOpen((event) => (summary = event)),
    result: whileOpen((result) => {
      editor.showVerdict(result);
      cards.append(resultCard(result, (line) => (showPane("editor"), editor.goTo(line)), explain));
      if (!isTroubled && editor.text === text)
        editor.reveal(result.below, result.passed ? "nearest" : "center");
      isTroubled ||= !result.passed;
    }),
  });
  if (!isFinished) prepare();
  if (visit !== started) return activity.say("");
  if (summary) activity.say(summary.tally);
  if (summary?.hinted) offerHints(text, summary.hinted);
}

const calculateIn = startCalculator();

function explain(game, theory) {
  showPane("calculator");
  calculateIn(theory, `:explain ${game}`);
}

function keptProofs() {
  const kept = thisTab.get("proofs");
  return kept?.of === assets["library.bin"].address ? kept.proofs : {};
}

function offerHints(text, hinted) {
  const write = () => {
    if (editor.text !== text)
      return activity.say("The file has changed since these hints were found. Prove it again.");
    editor.replace(hinted);
    showPane("editor");
    prove();
  };
  cards.append(button("Write the hints into the file", write));
}

async function mark(names) {
  if (activity.busy) return;
  const started = visit;
  checked = names.length === 1 ? editor.text : undefined;
  cards.replaceChildren();
  editor.dropOutdatedVerdicts();
  showPane("results");
  for (const name of names) {
    const given = await marks.mark(name, activity, prover);
    refresh();
    if (!given) return prepare();
    const title = button(titleOf(course[name]) ?? name, () => open(marks.exercise(name)), { class: "name" });
    if (visit === started) cards.append(markCard(title, given));
  }
  activity.say(`${byId("score").textContent}.`);
  if (visit !== started || (names.length === 1 && marks.stateOf(names[0]) !== "passed")) return;
  const next = marks.nextAfter(names.length === 1 ? names[0] : INTRODUCTION.name);
  const onward = next && [`Next: ${titleOf(course[next]) ?? next}`, () => open(marks.exercise(next))];
  cards.append(button(...(onward || ["Download all your answers", downloadCourse]), { class: "primary" }));
}

// The console works in the folder of the open file. A file that it writes never replaces newer typing.
function surroundings() {
  let { folder } = current;
  const files = workspace.filesOf(folder);
  function keep(name, text) {
    if (folder === workspace.LINK)
      folder = current.folder === folder ? (keepLink(), current.folder) : workspace.keepLink();
    const isUntouched = workspace.read({ folder, name }) === files[name];
    const file = { folder, name: isUntouched ? name : workspace.unusedName(folder, name) };
    workspace.same(file, current) ? editor.replace(text) : workspace.write(file, text);
    refresh();
    return button(`Open ${file.name}`, () => open(file));
  }
  return { folder, files, keep };
}

// The page marks the course itself, so that the list of files agrees.
function takeOver(line) {
  const isOurs = current.folder === "course" && isMarking(line) && !activity.busy;
  if (isOurs) byId("mark-all").click();
  return isOurs;
}

const enter = startConsole(surroundings, takeOver);

async function runInConsole(...lines) {
  showPane("console");
  byId("line").focus({ preventScroll: true });
  for (const line of lines) if (!(await enter(line))) return;
}

// Addresses

let theorems;

async function loadTheorems() {
  if (!theorems) {
    const response = await fetch(assets["theorems.json"].address).catch(() => null);
    if (!response?.ok)
      throw new Error("The blueprint's theorems could not be loaded. Check your connection, and reload.");
    const loaded = await response.json();
    for (const [folder, texts] of Object.entries(loaded.folders)) workspace.give(`theorem ${folder}`, texts);
    theorems = new Map(Object.entries(loaded.theorems));
  }
  return theorems;
}

function openUsual() {
  const last = [thisTab, lasting]
    .map((store) => store.get("open"))
    .find((file) => file && workspace.read(file) !== undefined);
  open(last ?? { folder: "mine", name: Object.keys(examples)[0] });
}

// Nothing here proves or runs anything: that always waits for a button.
async function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const known = [...workspace.savedFiles(), thisTab.get("open"), lasting.get("open")];
  if (asked.has("theorem")) await loadTheorems();
  else if (known.some((file) => file?.folder.startsWith("theorem "))) await loadTheorems().catch(() => {});
  if (asked.has("share")) {
    const { name, files } = readLink(asked.get("share"));
    workspace.give(workspace.LINK, files);
    open({ folder: workspace.LINK, name });
    const others = Object.keys(files).length > 1 ? ", with the others that are listed under link/" : "";
    notify(
      `This file came from a link${others}. Nothing has been run, and your own files are untouched.`,
      button("Keep a copy", keepLink),
    );
  } else if (asked.has("theorem")) {
    const opening = theorems.get(asked.get("theorem"));
    if (!opening) throw new Error(`This blueprint has no theorem called ${asked.get("theorem")}.`);
    open({ folder: `theorem ${opening.folder}`, name: opening.name }, opening.line);
    if (workspace.isEdited(current))
      notify("This is your edited copy. Reset brings back the blueprint's text.");
  } else if (asked.has("example")) {
    const name = `${asked.get("example")}.py`;
    if (!Object.hasOwn(examples, name))
      throw new Error(`There is no example called ${asked.get("example")}.`);
    open({ folder: "mine", name });
  } else if (asked.has("course")) {
    open(INTRODUCTION);
    byId("course-heading").scrollIntoView({ block: "start" });
  } else {
    if (!current) openUsual();
    if (asked.has("calculator")) showPane("calculator");
  }
}

// Wiring

const reporting = (action) => async (event) => {
  try {
    await action(event);
  } catch (error) {
    if (!current) openUsual();
    showPane("editor");
    notify(error.message);
  }
};

const actions = {
  prove,
  share,
  mark: () => mark([current.name]),
  "mark-all": () => mark(exercises),
  "start-course": () => open(marks.exercise(marks.nextAfter(current.name) ?? exercises[0])),
  "download-course": downloadCourse,
  download: () => downloadFile(current),
  upload: () => byId("chosen").click(),
  skip: () => (showPane("editor"), focusFile()),
  run: () =>
    runInConsole(`python ${/^[\w./-]+$/.test(current.name) ? current.name : JSON.stringify(current.name)}`),
  reset() {
    const yours = editor.text;
    editor.replace(workspace.original(current));
    notify(
      "The file is as it was given.",
      button("Undo", () => (editor.replace(yours), clearNotice())),
    );
  },
  new() {
    const file = askName("mine", workspace.unusedName("mine", "claims.py"));
    if (file) create(file, NEW_FILE);
  },
  rename() {
    const [old, file] = [current, askName(current.folder, current.name)];
    if (!file) return;
    create(file, editor.text);
    workspace.remove(old);
    refresh();
  },
  delete() {
    const [file, text] = [current, editor.text];
    workspace.remove(file);
    openUsual();
    notify(
      `${file.name} is deleted.`,
      button("Undo", () => create(file, text)),
    );
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", reporting(action));
for (const tab of document.querySelectorAll("[data-shows]"))
  tab.addEventListener("click", () => showPane(tab.dataset.shows));

for (const link of byId("introduction").querySelectorAll("a")) {
  const [name] = link.getAttribute("href").split("#");
  if (Object.hasOwn(course, name)) link.onclick = () => (open(marks.exercise(name)), false);
}

byId("chosen").addEventListener(
  "change",
  reporting(async ({ target }) => {
    const chosen = [...target.files];
    target.value = "";
    const files = await upload(chosen);
    if (files.length) open(files[0]);
    notify(`${files.length} ${files.length === 1 ? "file was" : "files were"} taken in.`);
  }),
);

addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || byId("toolbar").hidden) return;
    event.preventDefault();
    event.stopPropagation();
    byId(byId("prove").hidden || (event.shiftKey && !byId("mark").hidden) ? "mark" : "prove").click();
  },
  true,
);

// Another tab has saved something.
addEventListener("storage", () => {
  const text = current && workspace.read(current);
  if (text === undefined) return;
  editor.replace(text, true);
  refresh();
});
addEventListener("beforeunload", (event) => lasting.hasUnsaved && event.preventDefault());
addEventListener("hashchange", reporting(followAddress));

reporting(followAddress)().then(() => {
  if (location.protocol === "file:") {
    notify(
      "A browser will not run Python from a folder. In the site's folder, run “python -m http.server”, and open the address that it prints.",
    );
  } else if (!navigator.connection?.saveData) {
    prepare();
  }
});
