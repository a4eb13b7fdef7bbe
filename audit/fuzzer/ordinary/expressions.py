"""Templates for the values and expressions of ordinary Python. Many of them can raise."""

import re

from ..templates import rows

HUGE = str(2**64 + 1)

# A kind's annotation, and its literals. 0 and 8 collide in a small set, which then iterates as it was filled.
_KINDS = {
    "int": ("int", f"0; 0; 1; 1; 2; 3; 5; 8; (-1); (-2); (-3); (-7); 6; 12; (-8); {HUGE}"),
    "small": ("int", "0; 0; 1; 1; 2; 2; 3; 4; (-1); (-1); (-2); (-3); (-4)"),
    "key": ("int", "0; 0; 8; 8; 1; 2; (-1)"),
    "bool": ("bool", "True; False"),
    "Score": ("Score", "Fraction(1, 2); Fraction(-3, 2); Fraction(2, 1); 1"),
    "str": ("str", '""; "a"; "b"; "ab"; "ba"; "aa"; "aaa"; "aba"; "bab"; "B"; "é"'),
    "Ints": ("list[int]", "[]; [<key>]; [<int>, <small>]; [<key>, <key>]; [<small>, <key>, <small>]; [1, 1]"),
    "Row": ("tuple[int, ...]", "(); (<key>,); (<small>, <small>); (<key>, <small>, <key>); (0, 8, 0)"),
    "Flags": ("list[bool]", "[]; [<bool>]; [<bool>, <bool>]; [<bool>, <bool>, <bool>]"),
    "Words": ("list[str]", "[]; [<str>]; [<str>, <str>]"),
    "Grid": ("list[list[int]]", "[]; [<Ints>]; [<Ints>, <Ints>]"),
    "Pair": ("tuple[int, int]", "(<key>, <small>)"),
    "Pairs": ("list[tuple[int, int]]", "[]; [<Pair>]; [<Pair>, <Pair>]"),
    "Bag": ("set[int]", "set(); {<key>}; {0, 8}; {8, 0}; {<key>, <key>}; {<key>, <small>, <key>}"),
    "Frozen": ("frozenset[int]", "frozenset(); frozenset({<key>}); frozenset([<key>, <key>])"),
    "Table": ("dict[int, int]", "{}; {<key>: <small>}; {<key>: <small>, <key>: <key>}; {0: 1, 1: 0}"),
    "Index": ("dict[str, list[int]]", '{}; {"a": <Ints>}; {<str>: <Ints>, "b": <Ints>}'),
    "Maybe": ("int | None", "None; None; 0; <small>"),
    "Perhaps": ("Optional[list[int]]", "None; <Ints>"),
    "Point": ("Point", "Point(<key>, <small>)"),
    "Box": ("Box", "Box(<Ints>)"),
    "Span": ("Span", "Span(<key>, <small>)"),
    "Colour": ("Colour", "Colour.RED; Colour.GREEN; Colour.BLUE"),
    "Tree": ("Tree", "Leaf(); Node(Leaf(), <key>, Leaf()); Node(Node(Leaf(), 1, Leaf()), <key>, Leaf())"),
    "Chain": ("Link | None", "None; Link(<key>, None); Link(<small>, Link(<key>, None))"),
}
ANNOTATIONS = {kind: annotation for kind, (annotation, _) in _KINDS.items()}
LITERALS = {kind: rows(literals) for kind, (_, literals) in _KINDS.items()}
LETTERS = {"i": "int", "j": "int", "p": "bool", "c": "str", "x": "Ints", "q": "Pair", "t": "Tree"}

VIEWS = {
    "int": {"int": "#; #; #; (# + 1); (-#); (6 // #)", "Ints": "len(#)", "str": "len(#)", "Pair": "#[1]"},
    "bool": {"bool": "#; (not #)", "int": "(# > 0); (# % 2 == 0); (# != 1); (# < 2)", "str": '(# == "a")'},
    "key": {"int": "#"},
}
"""How a variable `#` of one kind may stand where another is wanted."""

_PLAIN = {
    "int": """
        (<int> + <int>); (<int> - <bool>); (<int> * <int>); (<int> // <int>); (<int> % <int>); abs(<int>)
        (<int> // <small>); (<int> % <small>); (<int> // -2); (<int> % -3); (<int> // <bool>); (<int> % 0)
        (<small> ** <small>); (<int> ** 2); (2 ** <small>); (0 ** <small>); (<int> << <small>); (~<int>)
        (<int> >> <small>); (<int> >> 1); (1 << <small>); (<int> ^ <int>); (<int> & <int>); (<int> | <int>)
        (<small> ^ <small>); (<small> & <small>); (<small> | <small>); (<int> & 1); (<bool> ^ <int>)
        (~<bool>); (<int> if <test> else <risky>); (<risky> if <test> else <int>); (<int> or <risky>)
        (<int> and <int>); max(<int>, <int>); min(<int>, <bool>, <int>); ord(<str>); int(<bool>)
        math.floor(<Score>); (<Maybe> or <int>); sum(<Flags>); sum(<Ints>, <int>); <Flags>.count(<key>)
        <Ints>.count(<bool>); <Pair>[0]; <Pair>[-1]; <Pair>[<small>]; <Pair>[2]; len(<Pair>); sum(<Pair>)
        <Table>[<key>]; <Table>.get(<key>, <int>); <Table>.get(<key>, <risky>); len(<Table>); <Table>[<bool>]
        len(<Index>[<str>]); len({<key>, <key>, <bool>}); len({<Pair>, <Pair>}); len({<Frozen>, <Frozen>})
        len({<Point>, <Point>}); len({<Ints>}); len({<Box>}); len({<Bag>: 1}); len({<Score>, <key>})
        <Point>.x; <Point>.y; <Span>.high; <Span>[<small>]; <Span>[0]; <Colour>.value; Turn.SECOND.value
        <Tree>.key; <Chain>.head; (<Maybe> + 1); len(<Perhaps>); height(<Tree>); len(<Range>)
        <Range>[<small>]; first(<Ints>); same(<int>); distinct(<Ints>); distinct(<Grid>)
        apply(lambda $i: <int i>, <int>); scaled(<int>); scaled(<int>, <small>); scaled(<int>, plus=<int>)
        scaled(by=<small>, value=<int>); scaled(plus=<risky>, value=<int>); ratio(<int>)
        ratio(bottom=<small>, top=<int>); ignore(<risky>); half(<int>); liar(<small>); moved(<int>)
        leading(<Ints>); double(<int>); length(<Ints>); stuck(<key>); (never(<int>) if <test> else <int>)
        undecided(<small>); chosen(<Bag>); PRIMES[<small>]; (chosen(<Bag>) - chosen(<Bag>))
        (chosen({0, 8}) - chosen({8, 0})); [<risky>, <int>][1]; len([<risky> for $i in <Ints>])
        sum(<int i j> for $i in <Ints> for $j in range($i % 3)); sum(<int i j> for $i, $j in <Pairs>)
        sum($i - $j for $i, $j in <Grid>); max(<Ints>, key=abs); sum(6 // $i for $i in <Ints> if <test i>)
        max(<Ints>, default=<risky>); (<risky> * 0)
        (BROKEN if <test> else <int>); doomed(<int>, 1); ARRANGED[0]; apply(half, <small>); len([<risky>, 1])
        apply(inverse, <key>); apply(adder(<int>), <key>); len((<risky>, 1)); (<risky> ** 0); (<risky>, 1)[1]
        sum(<risky> for $i in range(<small>)); sum(6 // $i for $i in range(<small>, <small>))
        len(<Table>.keys()); sum($i * $j for $i, $j in enumerate(<Bag>))
        len([$i for $i in <Bag> if <test i>]); Point(1, <risky>).x
        sum(chosen({$i, 8 - $i}) for $i in range(0, 9, 8))
        sum(chosen({8 * $i, 8 - 8 * $i}) for $i in range(2)); sum($t.value for $t in Colour); (<small> << 2)
        len({$i: <risky> for $i in <Ints>}); spaced(<int>, by=<small>); spaced(<int>, <small>)
        positives(<Ints>); sum([<int>, <bool>]); sum((<int>, <int>, <risky>)); sum({<key>, <key>})
    """,
    "risky": """
        (<int> // <key>); (1 % <key>); <Ints>[<small>]; <Table>[<key>]; max(<Ints>); half(<small>); (1 // 0)
    """,
    "bool": """
        (<int> <= <int>); (<int> < <int> < <risky>); (<int> == <bool>); (<test> and <risky> > 0); (not <test>)
        (<bool> or <risky> > 0); implies(<bool>, <risky> > 0); implies(<bool>, <bool>); bool(<test>)
        (<bool> & <bool>); (<bool> | (<risky> > 0)); (<bool> ^ <bool>); (<risky> * 0 == 0 or True)
        (<Maybe> is None); (<Maybe> is not None); (<Maybe> == <int>); (<Maybe> < <int>); (<Perhaps> == <Ints>)
        (<key> is True); (<bool> is True); isinstance(<key>, bool); isinstance(<bool>, int)
        isinstance(<Maybe>, int); isinstance(<Tree>, Node); isinstance(<Tree>, (Leaf, Node))
        isinstance(<Span>, tuple); isinstance(<Score>, int); isinstance(<Chain>, Link); isinstance(<Bag>, set)
        (<Colour> is <Colour>); (<Colour> is not Colour.RED); (<Colour> == <key>); (<Point> is <Point>)
        (Alias.ONE == Alias.SAME); (Alias.ONE is Alias.TRUE); (Turn.FIRST == Colour.RED); (<Ints> is <Ints>)
        (Token(<key>) == Token(<key>)); (<Point> == Vector(<key>, <small>)); (<Point> < <Point>)
        (Span(<key>, 1) == (<key>, 1)); (Span(<key>, 1) == Interval(<key>, 1)); (<Span> < <Span>)
        (Point(<key>, 1) == (<key>, 1)); (<Pair> == <Row>); (<Pair> < <Pair>); (<Pair> >= <Pair>)
        ((<key>, 1) < (<key>, 1, 0)); ((<bool>, 1) == (<key>, 1)); (<Ints> == <Row>); (<Ints> < <Row>)
        (<Flags> == <Ints>); ([<bool>] == [<key>]); ({<bool>} == {<key>}); (<Bag> == <Frozen>)
        (<bool> in <Ints>); (<bool> in <Bag>); (<key> in <Flags>); (<Score> in <Ints>); (<Maybe> in <Ints>)
        (<key> in <Pair>); (<str> in <Index>); (<Pair> in <Table>.items()); (<Ints> in <Bag>)
        <str>.startswith(<str>); <str>.endswith("b"); ("b" in <str>); ("ba" in <str>)
        (<Ints> == tuple(<Ints>)); <str>.endswith(<str>); (<Table>.keys() == <Table>.keys())
        (<Table>.values() == <Table>.values()); (<Range> == <Range>); ([<Bag>] < [<Bag>]); (<Table> < <Table>)
        all(<Flags>); any(<Flags>); all(<Ints>); any(<Words>); positive(<small>); equal(<bool>, <key>)
        all(6 // $i > 0 for $i in <Ints>); any(6 // $i > 0 for $i in <Bag>); equal(<Ints>, <Row>)
        all([6 // $i > 0 for $i in <Ints>]); (0 in (6 // $i for $i in <Ints>)); large(<int>)
        agrees(lambda $x: chosen($x)); agrees(lambda $x: len($x))
        all(<bool i j> for $i, $j in <Table>.items()); any(<bool i j> for $i, $j in zip(<Ints>, <Row>))
        (list({0, 8}) == list({8, 0})); (listed({0, 8}) == listed({8, 0})); asserted(<small>)
        (through({0, 8}) == through({8, 0})); (list({0: 1, 1: 1}) == list({1: 1, 0: 1}))
        all(chosen({$i, 8 - $i}) == chosen({0, 8}) for $i in [0, 8]); (list(ORDERED) == list({0, 8}))
        (apply(lambda $i: chosen({$i, 8 - $i}), 0) == apply(lambda $i: chosen({$i, 8 - $i}), 8))
        isinstance(Point(<risky>), Point); bool((<risky>, 1)); bool(Point(<risky>)); (<risky> in []); bool(())
        (<risky> in range(0)); (<risky> is None); ((<risky> > 0) & False); (<risky> == <risky>)
        bool(Colour.BLUE); ({*<Bag>} == <Bag>); (<Colour> in Colour); (<key> in (<key>, <risky>))
        all(False for $i in [<risky>][1:]); ([$i for $i in {0, 8}] == [$i for $i in {8, 0}])
        (<Ints>[::-1] == list(reversed(<Ints>)))
    """,
    "Score": """
        (<Score> + <int>); Fraction(<int>, <small>); sum([<Score>, <int>]); max([<Score>, <key>])
        (<Score> // <small>); (<Score> % <small>); (<Score> ** <small>); [<int>, <Score>][<small>]
    """,
    "str": """
        "".join(<Words>); <str>.join(<Words>); "".join(reversed(<str>)); "".join(sorted(<str>)); <Colour>.name
        "".join($c + $c for $c in <str> if <test c>); "".join(set(<str>)); "".join(<Index>)
    """,
    "Ints": """
        [<int>, <int>]; [*<Ints>, <int>]; sorted(<Ints>, reverse=True); sorted(<Ints>, reverse=<bool>)
        <Box>.items; fresh(<int>); <Index>.get(<str>, <Ints>); (<Perhaps> or <Ints>); first(<Grid>)
        copied(<Ints>); [<int i j> for $i, $j in enumerate(<Ints>)]
        [$i for $i, $j in enumerate(<Ints>, <small>)]
        [<int i j> for $i in <Ints> for $j in <Ints> if <test i j>]; [$i for $x in <Grid> for $i in $x]
        [$i for $i in <Ints> if $i != 0 if 6 // $i > 1]; [$i for $i in <Ints> if 6 // $i > 1 if $i != 0]
        [ord($c) for $c in <str>]; listed(<Bag>); [chosen({$i}) for $i in range(2)]
        [list({$i})[0] for $i in <Ints>]; [$i + $j for $i in range(2) for $j in <Ints>]
        list(reversed(<Range>)); list(reversed(<Bag>)); list(<Pair>); list(<Span>); (<Ints> + <Row>)
        (<Ints> + <Flags>); sorted(<Ints>, key=abs); PRIMES
    """,
    "Row": """
        (<Pair> + <Pair>); (<Pair> + <Row>); <Pair>[<small>:]; (<Pair> * <small>); (*<Ints>, <int>)
        tuple(<Span>)
    """,
    "Flags": "[<bool i> for $i in <Ints>]; [$i > $j for $i, $j in zip(<Ints>, <Ints>[1:])]",
    "Words": "list(<str>); sorted(<str>); sorted(<Index>); [$c * 2 for $c in <Words>]",
    "Grid": "[[<int i j> for $j in range(<small>)] for $i in <Ints>]; list(<Index>.values())",
    "Pair": """
        (<int>, <int>); divmod(<int>, <int>); divmod(<int>, <small>); swapped(<Pair>); <Pair>[::-1]
        max(<Pair>, <Pair>); first(<Pairs>)
    """,
    "Pairs": """
        list(zip(<Ints>, <Row>)); list(enumerate(<Ints>)); list(enumerate(<Row>, start=<small>))
        list(<Table>.items()); sorted(<Table>.items()); list(zip(<Ints>, <Ints>, strict=True))
        list(enumerate(<Bag>)); list(zip(<Bag>, <Bag>)); list(zip(<Range>, reversed(<Ints>)))
    """,
    "Bag": "{<int>, <int>}; (<Bag> | <Frozen>); <Bag>.copy(); (<Table>.keys() & <Bag>); {*<Ints>}; ORDERED",
    "Table": """
        {<key>: <int>, <key>: <int>}; {$i: <int i> for $i in <Ints>}; {$i % 2: $i for $i in <Ints>}
        {$j: $i for $i, $j in <Table>.items()}; {0: $i for $i in <Bag>}; dict(<Pairs>); dict(<Table>)
        dict(zip(<Ints>, <Ints>)); <Table>.copy(); (<Table> | <Table>); {1: <int>, True: <int>}
        {$i: $j for $i, $j in <Pairs> if <test i j>}; {**<Table>, <key>: <int>}
    """,
    "Index": "{$c: <Ints> for $c in <str>}; {<str>: <Ints>}",
    "Maybe": "<Table>.get(<key>); (None if <test> else <int>); max(<Ints>, default=None); same(<Maybe>)",
    "Perhaps": "<Index>.get(<str>)",
    "Point": "Point(<int>); Point(y=<int>, x=<int>); Point(<bool>, y=<risky>); Point(*<Pair>)",
    "Box": "Box(<Ints>)",
    "Span": "Span(<int>); Span(high=<int>, low=<int>); <Span>._replace(low=<int>)",
    "Colour": "Colour(<key>); [Colour.RED, Colour.BLUE][<small>]; list(Colour)[<small>]",
    "Tree": "Node(<Tree>, <int>, <Tree>); <Tree>.left; Node(right=<Tree>, key=<int>, left=Leaf())",
    "Chain": "Link(<int>, <Chain>); <Chain>.rest",
}

# The templates below stand for one template each for several kinds. `$E` is an item of `ALL`.
_SEQUENCES = {
    "int": """
        len(<ALL>); <ALL>.count(<ITEM>); <ALL>.index(<ITEM>); sum(<int E> for $E in <ALL>)
        len(<ALL>[<small>:<small>])
    """,
    "bool": """
        (<ITEM> in <ALL>); (<ITEM> not in <ALL>); (<ALL> < <ALL>); (<ALL> <= <ALL>); (<ALL> > <ALL>)
        (<ALL> >= <ALL>); all(<bool E> for $E in <ALL>)
    """,
    "ITEM": "<ALL>[<small>]; <ALL>[<small>]; <ALL>[-1]; <ALL>[0]; <ALL>[<bool>]; max(<ALL>); min(<ALL>)",
    "ALL": """
        (<ALL> + <ALL>); (<ALL> * <small>); (<small> * <ALL>); <ALL>[<small>:]; <ALL>[:<small>]; <ALL>[:]
        <ALL>[<small>:<small>]; <ALL>[1:]; <ALL>[:-1]; <ALL>[::-1]; <ALL>[::<small>]; <ALL>[<small>::-1]
        <ALL>[<small>:<small>:<small>]; <ALL>[:<small>:-2]; <ALL>[<small>::2]; <ALL>[<Maybe>:<Maybe>]
        max(<ALL>, <ALL>)
    """,
}
_LISTS = {"ALL": "sorted(<ALL>); list(reversed(<ALL>)); [$E for $E in <ALL> if <test E>]; <ALL>.copy()"}
_INTEGERS = {
    "int": "sum(<ALL>); max(<ALL>); min(<ALL>); min(<ALL>, default=<int>); max(<int E> for $E in <ALL>)",
    "bool": "(<key> in <ALL>); any(<bool E> for $E in <ALL> if <test E>)",
    "Ints": "list(<ALL>); sorted(<ALL>); [<int E> for $E in <ALL>]",
    "Row": "tuple(<ALL>)",
    "Bag": "set(<ALL>); {<int E> for $E in <ALL> if <test E>}",
    "Frozen": "frozenset(<ALL>)",
}
_SETS = {
    "int": """
        len(<ALL>); (len(<ALL>) - len(<Bag>)); sum(1 for $E in <ALL>); sum($E % 2 for $E in <ALL>)
        sum({$E % 2 for $E in <ALL>})
    """,
    "bool": "(<ALL> <= <ALL>); (<ALL> < <ALL>); (<ALL> >= <ALL>); (<ALL> > <ALL>); (not <ALL> <= <Bag>)",
    "ALL": "(<ALL> | <ALL>); (<ALL> & <ALL>); (<ALL> - <ALL>); (<ALL> ^ <ALL>); max(<ALL>, <ALL>)",
}
_EVERY_KIND = {"bool": "(<ALL> == <ALL>); bool(<ALL>)", "ALL": "(<ALL> if <test> else <ALL>)"}

_ITEMS = {"str": "c", "Words": "c", "Grid": "x", "Pairs": "q", "Flags": "p"}
_FAMILIES = [
    (_SEQUENCES, ["Ints", "Ints", "Row", "str", "Grid", "Pairs"]),
    (_LISTS, ["Ints", "Words", "Grid", "Pairs", "Flags"]),
    (_INTEGERS, ["Ints", "Row", "Bag", "Table", "Range", "View"]),
    (_SETS, ["Bag", "Frozen"]),
    (_EVERY_KIND, [kind for kind in _KINDS if kind not in ("small", "key")]),
]


def _expressions():
    found = {kind: rows(text) for kind, text in _PLAIN.items()}
    for table, kinds in _FAMILIES:
        for kind in kinds:
            letter = _ITEMS.get(kind, "i")
            words = {"ALL": kind, "ITEM": LETTERS[letter], "E": letter}
            for result, text in table.items():
                text = re.sub(r"\b(ALL|ITEM|E)\b", lambda match, words=words: words[match[0]], text)
                found.setdefault(words.get(result, result), []).extend(rows(text))
    return found


EXPRESSIONS = _expressions() | {
    "test": rows("<bool>; <bool>; <bool>; <bool>; <bool>; <int>; <Ints>; <str>; <Maybe>; <Bag>"),
    "Range": rows("""
        range(<small>); range(<small>, <small>); range(<small>, <small>, <small>); range(<small>, -2, -1)
        range(<small>, 5, 2)
    """),
    "View": rows("<Table>.keys(); <Table>.values(); <Table>.values(); reversed(<Ints>)"),
}
