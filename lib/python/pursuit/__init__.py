"""Cops and Robber games on graphs, solved exactly.

Every invariant is a function, such as `cop_number(graph)`. `solve` gives a whole game, and `compute`, `pick`
and `census` ask about many graphs. `search` finds a graph, and `shrink` makes one minimal. `explore`
solves a game of your own.

A graph is one of NetworkX, Sage or igraph, graph6 text, edges, lists of neighbours, a matrix, a DataFrame,
or what `family` and `read` give. Never is `math.inf`.

An object that fits several readings is refused. Every call that takes a graph has these to settle it:

format      "edge-list", "adjacency-list" or "matrix".
directed    True if pairs are arcs; False to make every arc an edge.
columns     The names of the two columns that hold the ends.
no_edge     The value, or a list of values, that stands for no edge in a matrix or beside the ends.

Calls that play Cops and Robber take the rules as keywords: see `help(pursuit.cop_number)`. All take these:

threads     How many to use; by default, one for each core.
memory      The most bytes to use, or a size such as "4G".
time_limit  The most seconds to spend on a graph.
max_cops    The largest team to try.
engine      "auto", "sweep", or "generic" for a second opinion.
progress    True for a tqdm bar, a bar of your own, or a function that takes a Progress.
"""

# flake8: noqa: F401, F403
import os as _os

from . import _core
from ._apply import apply as apply
from ._arena import Arena as Arena, ArenaGame as ArenaGame, explore as explore, pursuer_wins as pursuer_wins
from ._conversion import as_graph as as_graph
from ._errors import InvalidInput as InvalidInput, LimitExceeded as LimitExceeded
from ._finding import Found as Found, search as search, shrink as shrink
from ._game import Game as Game, Play as Play, Position as Position
from ._game import chase as chase, load as load, solve as solve
from ._graphs import Graph as Graph, Graphs as Graphs, family as family, read as read
from ._invariants import *
from ._proofs import Verdict as Verdict, prove as prove, verify as verify
from ._questions import Explained as Explained, guaranteed_capture_time as guaranteed_capture_time
from ._settings import Progress as Progress
from ._streams import census as census, compute as compute, pick as pick

__version__ = _core.version()

# A forked child has none of its parent's threads, so the library's pool of them is ended first.
_os.register_at_fork(before=_core.end_threads)

# For help(), tracebacks and pickles, each name belongs to the package itself.
for _name, _value in list(globals().items()):
    if not _name.startswith("_"):
        _value.__module__ = __name__
