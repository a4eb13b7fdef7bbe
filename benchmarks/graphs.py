"""The built-in Col, beside the user's Col of docs/graphs.md, and beside the same rules without symmetries."""

import networkx as nx

from provenplay import graphs, normal, rulesets
from provenplay.rulesets import Position, Ruleset

from ._harness import Job, Workload


class Col(graphs.GraphRuleset):
    def moves(self, graph, player):
        for vertex in graph.vertices(player):
            yield graph.without(vertex).barred(player, *graph.neighbours(vertex))

    def components(self, graph):
        return graph.cut_between("l", "r").components()


class ColByNames(Ruleset):
    moves, components = Col.moves, Col.components


GRAPHS = {
    "a 4 by 4 grid": lambda: nx.grid_2d_graph(4, 4),
    "Heawood's graph": nx.heawood_graph,
    "a binary tree of 15 vertices": lambda: nx.balanced_tree(2, 3),
    "a wheel of 14 vertices": lambda: nx.wheel_graph(14),
    "a random graph of 13 vertices and 24 edges": lambda: nx.gnm_random_graph(13, 24, seed=1),
}
RULES = {"ours": rulesets.col("").ruleset, "a `GraphRuleset`": Col(), "a plain `Ruleset`": ColByNames()}


def value(rules, name):
    position = Position(RULES[rules], graphs.parse(GRAPHS[name]()))
    return lambda: normal.Value.of(position)


def workloads():
    return [
        Workload(
            f"Col on {name}",
            Job(value, ("ours", name), python_engine=True),
            {rules: Job(value, (rules, name), python_engine=True) for rules in RULES if rules != "ours"},
        )
        for name in GRAPHS
    ]
