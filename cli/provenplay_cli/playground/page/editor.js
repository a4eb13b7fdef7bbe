// The editor, and the verdicts that it shows beside the lines.

import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, ChangeSet, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

import { element, figures, report } from "./dom.js";
import { badge, toneOf } from "./results.js";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.comment], color: "var(--prose)" },
  { tag: [tags.number, tags.bool, tags.null, tags.meta], color: "var(--number)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "bold" },
]);

class Widget extends WidgetType {
  constructor(make) {
    super();
    this.toDOM = make;
  }
}

const addMarks = StateEffect.define();
const clearMarks = StateEffect.define();
const beginProof = StateEffect.define();
const fromElsewhere = Annotation.define();

// `since` holds the edits since the proof began: with any, the verdicts are about an older text.
const verdicts = StateField.define({
  create: (state) => ({
    marks: Decoration.none,
    proved: state.doc,
    since: ChangeSet.empty(state.doc.length),
  }),
  update({ marks, proved, since }, transaction) {
    [marks, since] = [marks.map(transaction.changes), since.compose(transaction.changes)];
    for (const effect of transaction.effects) {
      if (effect.is(clearMarks)) {
        marks = Decoration.none;
      } else if (effect.is(beginProof)) {
        [marks, proved] = [Decoration.none, transaction.newDoc];
        since = ChangeSet.empty(proved.length);
      } else if (effect.is(addMarks)) {
        const add = [];
        for (let cursor = marksOf(effect.value, proved).map(since).iter(); cursor.value; cursor.next()) {
          add.push(cursor.value.range(cursor.from, cursor.to));
        }
        marks = marks.update({ add, sort: true });
      }
    }
    return { marks, proved, since };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ marks }) => marks),
    EditorView.editorAttributes.compute([field], (state) => ({
      class: state.field(field).proved.eq(state.doc) ? "" : "stale",
    })),
  ],
});

function marksOf(result, text) {
  const line = (number) => text.line(Math.min(Math.max(number, 1), text.lines));
  const tone = toneOf(result);
  const marks = [
    Decoration.widget({ widget: new Widget(() => badge(result)), side: 1 }).range(line(result.line).to),
  ];
  for (const { from, to, text: words } of result.places.map(line)) {
    const start = from + words.search(/\S|$/);
    if (start < to) marks.push(Decoration.mark({ class: `place ${tone}` }).range(start, to));
  }
  if (result.details) {
    const note = (view) => {
      const made = element(
        "div",
        { class: `note ${tone}` },
        report(result.details),
        figures(result.drawings),
      );
      made.addEventListener("load", () => view.requestMeasure(), true);
      return element("div", { class: "between-lines" }, made);
    };
    marks.push(
      Decoration.widget({ widget: new Widget(note), block: true, side: 2 }).range(line(result.below).to),
    );
  }
  return Decoration.set(marks, true);
}

// While the file opens with the lesson's text, and the cursor is elsewhere, the lesson's view stands in for it.
function showing({ text, view }) {
  const shown = Decoration.set(
    Decoration.replace({ widget: new Widget(view), block: true }).range(0, text.length),
  );
  return EditorView.decorations.compute(["doc", "selection"], ({ doc, selection }) =>
    selection.ranges[0].from > text.length && doc.sliceString(0, text.length + 1) === `${text}\n`
      ? shown
      : Decoration.none,
  );
}

// A long line wraps, and hangs below its own indent.
const hanging = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const lines = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    lines.push(
      Decoration.line({
        attributes: { style: `--hang: ${Math.min(text.search(/[^ ]|$/), 20) + 2}ch` },
      }).range(from),
    );
  }
  return Decoration.set(lines);
});

export class Editor {
  constructor(parent, onEdit) {
    this.extensions = [
      basicSetup,
      keymap.of([indentWithTab]),
      python(),
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      verdicts,
      EditorView.lineWrapping,
      hanging,
      EditorView.contentAttributes.of({ "aria-label": "The file", "aria-describedby": "keys" }),
      EditorView.updateListener.of((update) => {
        if (update.transactions.some((each) => each.docChanged && !each.annotation(fromElsewhere))) onEdit();
      }),
    ];
    this.view = new EditorView({ parent });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  open(text, lesson) {
    const state = EditorState.create({
      doc: text,
      extensions: [this.extensions, lesson ? showing(lesson) : []],
    });
    const anchor = lesson && text.startsWith(`${lesson.text}\n`) ? lesson.text.length + 1 : 0;
    this.view.setState(state.update({ selection: { anchor } }).state);
    this.view.dispatch({ effects: EditorView.scrollIntoView(0, { y: "start" }) });
  }

  // The reader can undo it. With `isSaved`, the text comes from the workspace and is no edit.
  replace(text, isSaved = false) {
    if (text === this.text) return;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      annotations: [fromElsewhere.of(isSaved), isolateHistory.of("full")],
      effects: clearMarks.of(null),
    });
  }

  reveal(number, y = "center") {
    const { from } = this.view.state.doc.line(Math.min(number, this.view.state.doc.lines));
    this.view.dispatch({ effects: EditorView.scrollIntoView(from, { y }) });
    return from;
  }

  goTo(number) {
    this.view.dispatch({ selection: { anchor: this.reveal(number) } });
    this.view.focus();
  }

  // The verdicts that follow are about the text as it is now.
  beginProof() {
    this.view.dispatch({ effects: beginProof.of(null) });
  }

  dropOutdatedVerdicts() {
    const { state } = this.view;
    if (!state.field(verdicts).proved.eq(state.doc)) this.beginProof();
  }

  showVerdict(result) {
    this.view.dispatch({ effects: addMarks.of(result) });
  }
}
