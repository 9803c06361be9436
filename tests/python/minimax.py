"""Plain solvers that share nothing with the library."""

import math


def rounds_of(game):
    """The value of every state that play can reach, by improving all of them until none changes."""
    moves, waiting = {}, list(game.starts())
    while waiting:
        if (state := waiting.pop()) not in moves:
            moves[state] = [] if game.won(state) else list(game.moves(state))
            waiting += moves[state]
    values = {state: 0 if game.won(state) else math.inf for state in moves}
    while True:
        before = dict(values)
        for state, options in moves.items():
            if options:
                after = [values[option] for option in options]
                values[state] = 1 + min(after) if game.pursuer_moves(state) else max(after)
        if values == before:
            return values


def policy_rounds(graph, policy, cops, robber, cops_move, path=()):
    """The moves of both sides up to the capture in the standard game, by trying every line."""
    if robber in cops:
        return 0
    if (position := (cops, robber, cops_move)) in path:
        return math.inf
    if cops_move:
        return 1 + policy_rounds(graph, policy, tuple(policy(cops, robber)), robber, False, (*path, position))
    longest = 0
    for step in [robber, *graph[robber]]:
        longest = max(longest, 1 + policy_rounds(graph, policy, cops, step, True, (*path, position)))
        if longest == math.inf:
            break
    return longest
