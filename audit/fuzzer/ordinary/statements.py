"""Templates for statements, loops, recursions and what may be said of them.

They name the variables of `VARIABLES` outright. `<block>` is more statements, `<body>` may also leave its
loop, and `RESULT` is what the function returns.
"""

from ..templates import rows

VARIABLES = {
    "n": "int",
    "m": "int",
    "flag": "bool",
    "word": "str",
    "xs": "Ints",
    "ys": "Ints",
    "row": "Row",
    "grid": "Grid",
    "bag": "Bag",
    "table": "Table",
    "maybe": "Maybe",
    "tree": "Tree",
    "chain": "Chain",
}
OWN = {"Ints": "list(#)", "Grid": "list(#)", "Bag": "set(#)", "Table": "dict(#)"}
"""How a function makes a value that it may change."""

SIMPLE = rows(r"""
    n = <int>; n += <int>; n -= <int>; n += 1; n *= <small>; n //= <small>; n %= <small>; n ^= <small>
    n >>= <small>; n, m = m, n + m; n = m = <int>; m = n\nn += 1; $i: int = <int>\nn = $i; flag = <bool>
    flag = not flag; word += <str>; word = word[1:]; row += (<int>,); maybe = <Maybe>; maybe = n; pass
    xs.append(<int>); xs.append(n); xs.extend(<Ints>); xs += <Ints>; xs = xs + [<int>]; xs[<small>] = <int>
    xs[<small>] += <int>; n = xs.pop(); bag.add(<key>); bag.discard(<key>); table[<key>] = <int>
    table[<key>] = table.get(<key>, 0) + 1; assert <bool>; $i = <risky>; <risky>
""")
STATEMENTS = SIMPLE + rows(r"""
    n, m = <Pair>; n, m = <Ints>; n, m = <Span>; n, *xs = <Ints>; *xs, n = <Row>; n, *xs, m = <Ints>
    (n, m), flag = <Pair>, <bool>; [n] = <Ints>; n, m = <Bag>; n, n = <Pair>; word, $c = <str>; n, m = <Table>
    n, xs[n] = <small>, <int>; xs[n], n = <int>, <small>; xs[0], xs[-1] = xs[-1], xs[0]; n = xs[n] = <small>
    n = xs.pop(<small>); xs.pop(); xs.insert(<small>, <int>); xs.sort(); xs.reverse(); xs.extend(xs)
    xs.sort(reverse=True); del xs[<small>]; xs.remove(<key>); xs *= <small>; xs[1:] = <Ints>; xs.clear()
    n = xs.pop() - xs.pop(); n = len(xs) + xs.pop(); xs.append(xs.pop()); xs[-1] = xs.pop(); n += xs.pop()
    xs[xs.pop()] = <int>; flag = <bool> and xs.pop() > 0; xs.extend(<Bag>); xs += <Row>; xs.append(<bool>)
    xs.extend(len(xs) for $i in range(2)); xs.insert(<small>, len(xs)); n **= <small>; n <<= <small>
    n |= <small>; bag.remove(<key>); bag |= <Bag>; bag -= <Bag>; bag &= <Frozen>; n = bag.pop()
    bag.add(<bool>); del table[<key>]; table[<key>] += <int>; n = table.pop(<key>); table[<bool>] = <int>
    row[0] = <int>; table[<key>] = <int>\nxs = list(table); bag.add(8)\nbag.add(0)\nxs = list(bag)
    word[0] = <str>; assert <test>, <risky>; assert <test>\nn = <risky>; if <test>:\n    assert False
    if <test>:\n    return RESULT; if <test>:\n    <block>; if <test>:\n    <block>\nelse:\n    <block>
    if <test>:\n    return; if <test>:\n    <block>\nelif <risky> > 0:\n    <block>
    if <test>:\n    return RESULT\nn = <risky>; if <test>:\n    $i = <int>\nn = $i
    if flag:\n    $i = <int>\nif flag:\n    n = $i; $i: int\nn = $i
    if <test>:\n    $i = <int>\nelse:\n    $i = <bool>\nn = $i; n = PRIMES[0]\nPRIMES = [1]; del n
    if <test>:\n    $i = <int>\nn = sum($i for $j in <Ints>); xs = [n for n in <Ints>]; $i += 1
    if maybe is not None:\n    n = maybe; if maybe is None:\n    return RESULT\nn += maybe
    if maybe:\n    n = maybe\nelse:\n    flag = maybe is None; if <test>:\n    maybe = None\nn = maybe + 1
    if maybe is not None:\n    maybe = <Maybe>\n    n = maybe + 1; if chain:\n    n = chain.head
    if isinstance(tree, Node):\n    n, tree = tree.key, tree.left; tree = Node(tree, n, Leaf())
    if isinstance(tree, Node):\n    tree = tree.left\n    n = tree.key; chain = Link(n, chain)
    if PROOF:\n    <hint>; if PROOF:\n    <hint>; if PROOF:\n    <hint>\nn = <risky>
    if <test>:\n    if PROOF:\n        <hint>\n    n += 1; if PROOF:\n    n = <int>
    if PROOF:\n    xs.append(1)
    bag = {1, 8, 2, 3, 4}\nbag -= {2, 3, 4}\nflag = listed(bag) == listed(bag.copy())
    if PROOF:\n    show(<bool>)\nn = <risky>; if PROOF:\n    assert <bool>
    if PROOF:\n    <hint>\nelse:\n    n += 1
""")
MATCHES = rows(r"""
    match tree:\n    case Leaf():\n        <block>\n    case Node($t, $i, _):\n        <block t i>
    match tree:\n    case Node(Node(_, $i, _), $j, _):\n        n = $i - $j\n    case Node():\n        n = 7
    match tree:\n    case Node(key=n) if <test>:\n        <block>\n    case _:\n        <block>
    match tree:\n    case Node(tree, n, _):\n        pass\n    case Leaf():\n        return RESULT
    match tree:\n    case Node(_, $i, _):\n        pass\nn = $i
    match tree:\n    case Node(left=Leaf() as $t, key=0 | 1):\n        tree = $t\n    case $t:\n        n = 7
    match <Point>:\n    case Point(0, n):\n        pass\n    case Point(y=$i, x=$j):\n        n = $i - $j
    match <Point>:\n    case Point(n, 1):\n        pass\n    case Vector():\n        n = 7
    match <Span>:\n    case Span(n, m) if n < m:\n        n = 7\n    case (0, _):\n        m = 7
    match <Colour>:\n    case Colour.RED:\n        <block>\n    case Colour.BLUE | Colour.RED:\n        n = 7
    match maybe:\n    case None:\n        <block>\n    case 0:\n        n = 7\n    case $i:\n        n = $i
    match <key>:\n    case True:\n        n = 7\n    case 1 | 8:\n        n = 9\n    case -1:\n        n = 4
    match <bool>:\n    case 1:\n        n = 7\n    case False:\n        n = 9
    match <Pair>:\n    case (0, n):\n        pass\n    case ($i, _) if 6 // $i > 0:\n        n = 7
    match <Ints>:\n    case []:\n        n = 7\n    case [n]:\n        pass\n    case [n, *xs]:\n        pass
    match <str>:\n    case "a":\n        n = 7\n    case [_, _]:\n        n = 9
    match chain:\n    case Link(n, None):\n        pass\n    case Link(_, chain):\n        n = 7
    match n:\n    case 0:\n        n = 1\n    case 1:\n        n = 2\n    case _:\n        <block>
    match <Row>:\n    case (*xs, n):\n        pass\n    case _:\n        n = 7
    match <risky>:\n    case _:\n        pass
""")
SHARING = rows(r"""
    ys = xs\n<change>; ys = xs\nys.append(<int>); ys = xs\nys += [<int>]; xs = ys = [<int>]\n<change>
    ys = same(xs)\n<change>; xs = same(ys)\n<change>; ys = xs if <test> else ys\n<change>; n = push(xs)
    ys = xs or ys\n<change>; ys = max(xs, ys)\n<change>; xs, ys = ys, xs\n<change>; ys, n = xs, 1\n<change>
    grid = [xs]\n<change>; grid.append(xs)\n<change>; grid = [xs, ys]\ngrid[0].append(1)
    xs = grid[0]\n<change>; grid = [[0]] * 2\ngrid[0][0] = 1; grid[0] = xs\n<change>
    grid = [xs for $i in range(2)]\n<change>; grid = [[0]] * 2\ngrid[0] += [1]; xs = first(grid)\n<change>
    xs = grid.pop()\n<change>; $x = Box(xs)\n<change>\nys = $x.items; $x = (xs, 1)\n<change>\nys = $x[0]
    $x = {1: xs}\n<change>\nys = $x[1]; xs = PRIMES\n<change>\nys = PRIMES
    xs = remembered(1)\n<change>\nys = remembered(1); xs = fresh(1)\n<change>\nys = fresh(1)
    xs = copied(ys)\n<change>; xs = <Box>.items\n<change>; grid = wrapped(xs)\n<change>\nys = wrapped(ys)[0]
    n = len(wrapped(xs))\n<change>\ngrid = wrapped(xs[:-1]); xs = kept(1)\n<change>\nys = kept(1)
    ys = xs[:]\n<change>; ys = list(xs)\n<change>; ys = xs + []\n<change>; ys = xs.copy()\n<change>
    ys = sorted(xs)\n<change>; ys = xs\nxs = list(xs)\n<change>; <change>\nys = xs
    if <test>:\n    ys = xs\n<change>; if <test>:\n    xs = ys\n<change>
    ys = {1: ys}.get(<key>, xs)\n<change>; $x = bag\nbag.add(5)\nn = len($x); $x = bag\n$x |= {5}
    $x = table\ntable[5] = 1\nn = len($x); $x = table.keys()\ntable[5] = 1\nn = len($x)
    $x = reversed(xs)\n<change>\nys = list($x); $x = ($i + n for $i in xs)\nn += 1\nm = sum($x)
    $x = zip(xs, ys)\nn = len(list($x)) + len(list($x)); $x = enumerate(xs)\n<change>\nn = len(list($x))
    match xs:\n    case ys:\n        <change>; $x = lambda $i: $i + n\nn += 1\nm = apply($x, 1)
    n = apply(lambda $i: $i + n, 1)\nn += 1; $x: Callable[[int], int] = lambda $i: $i + n\nn += 1\nm = $x(1)
    m = apply(lambda n: n + m, 1); $x: Callable[[int], int] = lambda $i: len(xs)\n<change>\nm = $x(1)
    grid.extend([xs])\n<change>; $x: Callable[[int], int] = same(lambda $i: n)\nn += 1\nm = $x(1)
    grid += [xs]\n<change>; for $i in range(2):\n    <change>\n    grid.append(xs)
    for $i in range(2):\n    <change>\n    ys = xs; for $x in grid:\n    $x.append(1)
    for xs in grid:\n    <change>; for $i in range(2):\n    <change>\n    xs = ys
    for $i in xs:\n    if len(xs) < 3:\n        xs.append($i)\n    n += 1
    for $i in xs:\n    xs.pop()\n    n += 1; for $i in xs:\n    xs.append($i)
    for $i, $j in enumerate(xs):\n    xs[-1] = 7\n    n += $j; for $i in bag:\n    bag.add($i + 1)
    for $i in table:\n    del table[$i]; for $i in xs:\n    xs = [7]\n    n += $i
    for $i in table.values():\n    table[1] = 7\n    n += $i
    for $i in reversed(xs):\n    xs[0] = 7\n    n += $i
""")
LOOPS = rows(r"""
    for $i in range(<small>):\n    <body i>; for $i in range(<small>, <small>):\n    <body i>
    for $i in <Range>:\n    <body i>; for $i in <Ints>:\n    <body i>; for $i in <Row>:\n    <body i>
    for $c in <str>:\n    <body c>; for $i, $j in <Pairs>:\n    <body i j>; for $i in <Bag>:\n    <body i>
    for $i, $j in enumerate(<Ints>):\n    <body i j>; for $i, $j in zip(<Ints>, <Row>):\n    <body i j>
    for $i, $j in <Table>.items():\n    <body i j>; for $i in <View>:\n    <body i>
    for n in <Ints>:\n    <body>; for $i in <Bag>:\n    n = $i; for $i in <Bag>:\n    n += $i
    for $i in <Table>:\n    xs.append($i); for $i in <Bag>:\n    n = $i\n    break
    for $i, $j in <Grid>:\n    n += $i; for n in range(<small>):\n    <body>
    for $i in range(<small>):\n    pass\nn = $i; for $i in <Ints>:\n    $j = $i\nn = $j
    for $i in range(<small>):\n    $i += 2\n    n += $i; for $i in range(n % 4):\n    n += 1
    for $i in range(2):\n    if $i == <key>:\n        n += $j\n    $j = $i
    for $i in range(3):\n    n += <risky>; for $i in reversed(range(<small>, <small>)):\n    <body i>
    for $i, $j in enumerate(<Row>, <small>):\n    <body i j>; for n in <Ints>:\n    pass
    for $i in <Ints>:\n    break\nelse:\n    n = 7; for n in <Range>:\n    n += 1
    for n, m in <Pairs>:\n    pass; for $i in (n + $j for $j in range(2)):\n    n += $i + 1
    for $i in range(2):\n    for n in <Ints>:\n        pass
    for $i in range(2):\n    match <Pair>:\n        case (n, _):\n            pass
    while n < <small>:\n    n += 1\n    <body>; while n > 0:\n    <body>\n    n -= 2
    while n != 0:\n    n -= 2; while n > 0:\n    n //= 2\n    <body>; while n >= 0:\n    n //= 2
    while n < m:\n    n += <small>\n    <body>; while m:\n    n, m = m, n % m
    while True:\n    n += 1\n    if n > <small>:\n        break\n    <body>
    while xs:\n    n += xs.pop()\n    <body>; while word:\n    word = word[<small>:]
    while <test>:\n    <body>; while xs[n] > 0:\n    n += 1; while 6 // n > 1:\n    n -= 1
    while chain:\n    n, chain = chain.head, chain.rest
    while isinstance(tree, Node):\n    tree = tree.left\n    <body>; while n < 3:\n    n, m = n + m, -m
    while n > 0:\n    if <test>:\n        continue\n    n -= 1; while n < 3:\n    m = n\n    n += 1\n    n = m
    while n < m:\n    n += 1\n    m += <small>; while flag:\n    flag = <bool>
    while xs.pop() > 0:\n    n += 1
""")
LEAVING = rows(r"""
    if <bool>:\n    break; if <bool>:\n    continue; if <bool>:\n    return RESULT
    if <bool>:\n    n += 1\n    break; if <bool>:\n    n += 1\n    continue
    for $i in range(2):\n    if <bool i>:\n        break\nelse:\n    break
""")
PARTS = {
    "change": rows("xs.append(<int>); xs += [<int>]; xs.insert(0, 7); xs[0] = 7; xs.extend([7]); xs.pop()"),
    "hint": rows(r"""
        show(<bool>); show(False); large(<int>); absurd(<int>); never(<int>); stuck(<int>); half(<int>)
        liar(<small>); asserted(<small>); <risky>; positive(<small>); show(<risky> == <int>); leading(<Ints>)
        for $i in <Ints>:\n    large($i); moved(<int>); looping(<small>), looping(0)
    """),
}

# A variable, a measure, when to stop, and the variable's next value. Many of these never end.
DESCENTS = [
    ("n", "", "n <= 0", "n - 1"),
    ("n", "", "n == 0", "n - 1"),
    ("n", "", "n == 0", "n - 2"),
    ("n", "", "n == 0", "n // 2"),
    ("n", "n", "n == 0", "n - 1"),
    ("n", "3 - n", "n >= 3", "n + 1"),
    ("n", "", "<bool>", "<small>"),
    ("n", "6 // n", "n >= 3", "n + 1"),
    ("xs", "", "not xs", "xs[1:]"),
    ("xs", "", "len(xs) < 2", "xs[: len(xs) // 2]"),
    ("xs", "", "not xs", "xs[<small>:]"),
    ("xs", "len(xs)", "<bool>", "xs[:-1]"),
    ("word", "", 'word == ""', "word[<small>:<small>]"),
    ("row", "", "not row", "row[1:] + row[:<small>]"),
    ("bag", "", "not bag", "bag - {max(bag)}"),
    ("bag", "len(bag)", "not bag", "bag - {<key>}"),
    ("tree", "", "isinstance(tree, Leaf)", "tree.left"),
    ("tree", "", "isinstance(tree, Leaf)", "Node(tree.right, tree.key, tree.left)"),
    ("tree", "", "<bool>", "tree.right"),
    ("chain", "", "chain is None", "chain.rest"),
    ("chain", "", "chain is None", "Link(chain.head, chain.rest)"),
]
RECURSIONS = rows(r"""
    return @; return @ + <int>; return 1 + @; return <int> - @; return 6 // @; m = @\n<block>\nreturn m
    return sum([@ for $i in range(2)]); for $i in range(2):\n    m += @\nreturn m; return max(@, <int>)
    return <int> if <test> else @; return ignore(@); $i = @\nreturn 0; return apply(lambda $i: @, 0)
    while m < 1:\n    m += 1 + abs(@)\nreturn m; assert @ >= 0\nreturn 0; return [@, 0][1]
""")

# Remarks that may be true or false. `#` is a parameter.
INVARIANTS = rows("<bool>; old(#) == #; old(#) >= #; old(#) != #; <risky> == <int>; n <= <small>; n != <int>")
FOR_INVARIANTS = rows("len(visited()) <= <small>; <key> not in visited(); len(visited()) > 0")
VARIANTS = rows("n; -n; 0; 3 - n; abs(n); <int>; (n, <int>); (0, -n)")
REQUIREMENTS = rows("<bool>; <risky> >= 0 or True; False; # != #")
PROMISES = rows("<bool>; <risky> == <risky> or True; False; result != result; result != @; result == @")
