"""Python source as highlighted HTML, in which names link to their definitions and hints fold."""

import re
from collections import defaultdict
from functools import cached_property

from markupsafe import Markup, escape
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String

from provenplay_proofs.prover import Declaration, File

from . import vocabulary
from .chapters import Addresses

_STYLES = {
    Keyword: "keyword",
    Operator.Word: "keyword",
    Name.Builtin: "builtin",
    Name.Function: "defined",
    Name.Decorator: "decorator",
    String: "prose",
    Comment: "prose",
    Number: "number",
}


def _is_type(alias: str, target: Declaration) -> bool:
    """As `Tempered` is the type of the games that satisfy `well_tempered`."""
    return target.kind == "function" and alias[:1].isupper()


def meaning_of(alias: str, target: Declaration) -> str:
    relation = "The type of the values that satisfy" if _is_type(alias, target) else "Another name for"
    return f"{relation} {target.name}"


class Sources:
    """The files that the site shows. A file gets a page as soon as something links to it."""

    def __init__(self) -> None:
        self.files: list[SourceFile] = []
        self._pages: dict[File, SourceFile] = {}
        self._addresses = Addresses("source")
        self.aliases: dict[Declaration, list[str]] = defaultdict(list)
        """The other names under which these files import a definition."""

    def follow_links(self) -> None:
        """Take in every file that the known ones lead to, and learn the names that they use."""
        for file in self.files:  # The list grows.
            for name, target in file.links.values():
                self.file(target.file)
                if name != target.name and name not in self.aliases[target]:
                    self.aliases[target].append(name)

    def other_names(self, target: Declaration) -> str:
        """A remark to stand beside the definition, for a reader who came by one of its aliases."""
        return ", ".join(
            f"{'defines the type' if _is_type(alias, target) else 'also called'} {alias}"
            for alias in self.aliases.get(target, [])
        )

    def file(self, file: File) -> "SourceFile":
        if file not in self._pages:
            self._pages[file] = SourceFile(file, self._addresses.new(file.name), self)
            self.files.append(self._pages[file])
        return self._pages[file]

    def link(self, declaration: Declaration) -> str:
        return f"{self.file(declaration.file).address}#{declaration.name}"

    def excerpt(self, declaration: Declaration) -> Markup:
        return self.file(declaration.file).html(declaration.lines)


class SourceFile:
    def __init__(self, file: File, address: str, sources: Sources) -> None:
        self._file, self.title, self.address, self._sources = file, file.name, address, sources
        self._text = file.text.rstrip("\n").split("\n")
        self.declarations = file.declarations

    def html(self, numbers: range | None = None) -> Markup:
        """These lines, or else the whole file with an anchor at each definition."""
        anchors = {} if numbers else {each.line: each for each in self.declarations}
        pieces, fold = [], range(0)
        for number in numbers or range(1, len(self._text) + 1):
            line = self._line(number, anchors.get(number))
            if number in self._folds and number not in fold:
                fold = self._folds[number]
                line = f'<details class="hints"><summary>{line}</summary>'
            pieces += [line, "</details>"] if number + 1 == fold.stop else [line]
        return Markup(f'<div class="code">{"".join(pieces)}</div>')

    def _line(self, number: int, defined: Declaration | None) -> str:
        text = self._text[number - 1]
        name = f' id="{escape(defined.name)}"' if defined else ""
        if defined and (remark := self._sources.other_names(defined)):
            name += f' data-aliases="{escape(remark)}"'
        indent = len(text) - len(text.lstrip())
        return f'<span class="line"{name} style="--indent:{indent}">{self._lines[number - 1]}\n</span>'

    @cached_property
    def links(self) -> dict[tuple[int, int], tuple[str, Declaration]]:
        """At each place that refers to a definition, the name that is written there and the definition."""
        return {
            (line, column): (re.split(r"\W", self._text[line - 1][column:])[0], target)
            for (line, column), target in self._file.links.items()
        }

    def _link_attributes(self) -> dict[tuple[int, int], str]:
        attributes = {}
        # The trusted files have no declarations, and are not written in the prover's language.
        for place, word in vocabulary.words_in(self._file.text) if self.declarations else ():
            title = escape(vocabulary.WORDS[word].replace("`", ""))
            attributes[place] = f'class="word" title="{title}" href="../guide.html#{vocabulary.anchor(word)}"'
        for place, (name, target) in self.links.items():
            attributes[place] = f'href="../{escape(self._sources.link(target))}"'
            if name != target.name:
                attributes[place] += f' title="{escape(meaning_of(name, target))}"'
        return attributes

    @cached_property
    def _folds(self) -> dict[int, range]:
        return {block.start: block for each in self.declarations for block in each.hint_blocks if block[1:]}

    @cached_property
    def _lines(self) -> list[str]:
        links = self._link_attributes()
        lines, column = [""], 0
        for _, kind, token in PythonLexer().get_tokens_unprocessed(self._file.text + "\n"):
            style = next((_STYLES[parent] for parent in kind.split() if parent in _STYLES), None)
            for index, text in enumerate(token.split("\n")):
                if index:
                    lines.append("")
                    column = 0
                start = column + (kind is Name.Decorator)  # The lexer takes `@` as part of the name.
                if text and (attributes := links.get((len(lines), start))):
                    lines[-1] += f"<a {attributes}>{escape(text)}</a>"
                elif style:
                    lines[-1] += f'<span class="{style}">{escape(text)}</span>'
                else:
                    lines[-1] += str(escape(text))
                column += len(text)
        return lines
