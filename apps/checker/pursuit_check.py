#!/usr/bin/env python3
"""Checks a proof file of pursuit, with none of pursuit's code: pursuit_check.py FILE

It knows Cops and Robber on undirected graphs: the standard game, lazy cops (movers=M), zombies and lazy
zombies. It also knows the localization game.
The status is 0 if the proof is right, 1 if it is wrong, and 2 if it was not checked. Needs Python 3.10.
"""

import json
import re
import sys
from functools import cache, lru_cache, reduce
from itertools import combinations_with_replacement
from math import comb, inf
from operator import and_
from typing import Any, Iterable, NoReturn

Graph = dict[int, set[int]]  # for each vertex, itself and its neighbours
Team = tuple[int, ...]


def stop(status: int, message: str) -> NoReturn:
    print(message)
    sys.exit(status)


def demand(holds: object, flaw: str, *place: object) -> None:
    if not holds:
        stop(1, "WRONG: " + flaw.format(*place))


def distances(near: Graph, start: int, depth: float = inf) -> dict[int, int]:
    found, queue = {start: 0}, [start]
    for v in queue:
        for u in near[v] if found[v] < depth else ():
            if u not in found:
                found[u] = found[v] + 1
                queue.append(u)
    return found


def delete(near: Graph, v: int) -> None:
    for u in near.pop(v) - {v}:
        near[u].remove(v)


def look_up(tables: list[list[int]], keys: Iterable[int]) -> int:
    """The sum of each table's entry for its key."""
    total = 0
    for table, key in zip(tables, keys):
        total += table[key]
    return total


def automorphism(near: Graph, images: list[int]) -> dict[int, int]:
    demand(sorted(images) == list(near), "{} is not a permutation", images)
    image = dict(zip(near, images))
    for v in near:
        demand({image[u] for u in near[v]} == near[image[v]], "a symmetry breaks the edges at vertex {}", v)
    return image


class Rules:
    """What the cops may do on a graph. Under all these rules, a cop beside the robber can step onto him."""

    def __init__(self, words: str, near: Graph) -> None:
        self.words, self.far = words, cache(lambda robber: distances(near, robber))
        self.movers = int(words[7:]) if words.startswith("movers=") else inf

    def allow(self, cop: int, to: int, robber: int) -> bool:
        """Whether a cop may go to a neighbour, or stay. A zombie stays only if no step brings him nearer."""
        if "zombies" not in self.words:
            return True
        far = self.far(robber)
        if to == cop:
            return self.words == "lazy-zombies" or not far.get(cop)
        return far.get(to, inf) < far.get(cop, inf)


def check_strategy(near: Graph, words: str, strategy: Any, cops: int, rounds: float) -> None:
    """Each listed move is legal, and after each answer of the robber the count is lower. So he is caught.
    An answer may be turned by automorphisms first, since the cops win as quickly from the image."""
    rules = Rules(words, near)
    maps = [automorphism(near, images) for images in strategy.get("symmetries", [])]
    counts = {(move[1], *sorted(move[0])): move[3] for move in strategy["moves"]}

    def check_answers(moved: list[int], answers: set[int], turns: list[list[int]], left: float) -> None:
        factors = {robber: symmetries for robber, *symmetries in reversed(turns)}
        for robber in answers - set(moved):
            team = moved
            for image in [maps[by] for by in factors.get(robber, [])]:
                team, robber = [image[cop] for cop in team], image[robber]
            needs = 1 if near[robber].intersection(team) else counts.get((robber, *sorted(team)))
            demand(needs is not None and needs <= left, "cops on {}, robber on {}: no move wins in time",
                   team, robber)

    placement = strategy["placement"]
    demand(len(placement) == cops and all(v in near for v in placement), "{} is no placement", placement)
    check_answers(placement, set(near), strategy.get("turns", []), rounds)
    for team, robber, move, count, *turns in strategy["moves"]:
        steps = list(zip(team, move))
        demand(len(move) == len(team) and sum(cop != to for cop, to in steps) <= rules.movers
               and all(to in near[cop] and rules.allow(cop, to, robber) for cop, to in steps),
               "cops on {}, robber on {}: the move is illegal", team, robber)
        demand(count >= 1, "cops on {}, robber on {}: the move is given no round", team, robber)
        if robber not in move:
            check_answers(move, near[robber], turns[0] if turns else [], count - 1)


def can_cover(exits: int, sets: list[int], cops: int) -> bool:
    """The set that holds the most of a cover comes first, and the others hold no more than the next few."""
    if not exits or not cops:
        return not exits
    sets = sorted({held & exits for held in sets}, key=int.bit_count, reverse=True)
    for at, held in enumerate(sets):
        if sum(map(int.bit_count, sets[at:at + cops])) < exits.bit_count():
            break
        if can_cover(exits & ~held, sets[at + 1:], cops - 1):
            return True
    return False


def check_free_set(near: Graph, bound: Any, cops: int) -> None:
    """Wherever the robber is in the set, and wherever the cops are, he has a safe step within it. The
    generators are automorphisms that keep the set, so one vertex of each orbit is tested."""
    free, maps = set(bound["free_set"]), [automorphism(near, images) for images in bound["generators"]]
    demand(free and all(len(near[v]) > 1 for v in free), "the free set is empty, or has an isolated vertex")
    demand(all(image[v] in free for image in maps for v in free), "a generator does not keep the free set")
    images, untested = {v: {image[v] for image in maps} for v in free}, set(free)
    while untested:
        robber = untested.pop()
        untested -= distances(images, robber).keys()
        exits, closes = near[robber] & free, dict[int, int]()
        for bit, end in enumerate(exits):
            for post in near[end] - {robber}:
                closes[post] = closes.get(post, 0) | 1 << bit
        demand(not can_cover(2**len(exits) - 1, list(closes.values()), cops),
               "a team of {} can trap the robber on {}", cops, robber)


def check_safe_set(near: Graph, words: str, safe_set: Any, data: bytes) -> None:
    """A team's row has a bit for each vertex on which the robber waits for the cops' move. No row is empty,
    and whatever the cops do, he can step back into the set. The generators are automorphisms, so what holds
    for the first team of an orbit holds for all."""
    n, k, width = len(near), safe_set["cops"], (len(near) + 7) // 8
    names, number = list(near), {v: i for i, v in enumerate(near)}
    steps = [[number[u] for u in near[v]] for v in near]
    masks = [sum(1 << u for u in ends) for ends in steps]
    maps = [[number[v] for v in automorphism(near, images).values()] for images in safe_set["generators"]]
    # For each map, each byte of a row and each value of that byte: the image of those bits.
    tables = [[[sum(1 << v for bit, v in enumerate(images[8 * at:8 * at + 8]) if byte >> bit & 1)
                for byte in range(256)] for at in range(width)] for images in maps]
    terms = [[comb(v + i, i + 1) for v in range(n)] for i in range(k)]  # they add up to a team's rank
    rows, firsts = [0] * comb(n + k - 1, k), list[tuple[Team, int]]()
    data = data[safe_set["offset"]:][:safe_set["bytes"]]
    for team in combinations_with_replacement(range(n), k):
        if not rows[rank := look_up(terms, team)]:
            rows[rank] = int.from_bytes(data[width * len(firsts):width * (len(firsts) + 1)], "little") % 2**n
            demand(rows[rank], "the robber has no start in the set against {}", [names[v] for v in team])
            firsts.append((team, rows[rank]))
            orbit = [(list(team), rows[rank])]
            for cops, row in orbit:
                for images, table in zip(maps, tables):
                    image = sorted([images[v] for v in cops])
                    if not rows[rank := look_up(terms, image)]:
                        rows[rank] = look_up(table, row.to_bytes(width, "little"))
                        orbit.append((image, rows[rank]))

    rules = Rules(words, near)

    @cache
    def barred(cop: int, to: int) -> int:
        """The vertices of the robber for which this step is against the rules."""
        return sum(1 << v for v in range(n) if not rules.allow(names[cop], names[to], names[v]))

    @lru_cache(maxsize=1 << 21)
    def can_return(waiting: Team, moved: Team, movers: float) -> int:
        """The vertices from which he can step into the set, however so many of the waiting cops move."""
        if waiting:
            cop = waiting[-1]
            return reduce(and_, (can_return(waiting[:-1], tuple(sorted((*moved, v))), movers - (v != cop))
                                 | barred(cop, v) for v in steps[cop] if movers or v == cop))
        row = rows[look_up(terms, moved)]
        return sum(1 << v for v in range(n) if row & masks[v] and v not in moved)

    for team, row in firsts:
        lost = row & ~can_return(team, (), rules.movers)
        demand(not lost, "cops on {}, robber on {}: they can force him out of the set",
               [names[v] for v in team], names[lost.bit_length() - 1])


def check_lower(core: Graph, words: str, bound: Any, data: bytes) -> None:
    cops, by = bound["cops"], bound["by"]
    demand(cops <= len(core), "the lower bound {} is more than its core has vertices", cops)
    if cops > 1 and by == "safe_sets":
        for team in range(cops - 1 if words == "standard" else 1, cops):
            sets = [safe_set for safe_set in bound["safe_sets"] if safe_set["cops"] == team]
            demand(sets, "the safe set for a team of {} is missing", team)
            check_safe_set(core, words, sets[0], data)
    elif words != "standard":
        demand(cops <= 1, "a lower bound needs safe sets, except in the standard game")
    elif cops > 1 and by == "free_set":
        check_free_set(core, bound, cops - 1)
    elif cops > 1 and by == "girth":  # Frankl: girth >= 8t - 3 and degree >= d need over (d - 1)^t cops
        t = (bound["girth"] + 3) // 8
        for v in core:
            demand(1 <= t <= len(core) and len(core[v]) > 2 and (len(core[v]) - 2)**t >= cops - 1,
                   "the girth and the degree of {} do not give {} cops", v, cops)
            far = distances(core, v, 4 * t - 2)
            for u in far.keys() - {v}:  # its only neighbour that is no farther is the one it was reached by
                demand(sum(far.get(w, inf) <= min(far[u], 4 * t - 3) for w in core[u] - {u}) == 1,
                       "a short cycle lies between {} and {}", v, u)
    elif cops > 1:  # without a corner, the robber can always step out of one cop's reach
        demand(by == "corners" and cops == 2, "the lower bound {} is more than its proof gives", cops)
        for v in core:
            demand(not any(core[v] <= core[u] for u in core[v] - {v}), "vertex {} is a corner", v)


def elimination_width(core: Graph, groups: list[list[int]]) -> int:
    """Takes each group for one vertex. The most neighbours that one has, as they are eliminated in turn."""
    demand(sorted(v for group in groups for v in group) == list(core), "a witness misses or repeats a vertex")
    turn = {v: i for i, group in enumerate(groups) for v in group}
    later = [{turn[u] for v in group for u in core[v] if turn[u] > i} for i, group in enumerate(groups)]
    for others in filter(None, later):
        later[min(others)] |= others - {min(others)}
    return max(map(len, later))


def is_plane(core: Graph, rotations: list[list[int]]) -> bool:
    """Euler's formula, for a connected graph with its edges in these orders round each vertex."""
    after = {}
    for v, ring in zip(core, rotations, strict=True):
        demand(sorted([v, *ring]) == sorted(core[v]), "the rotation of {} is not of its neighbours", v)
        after.update({(u, v): (v, w) for u, w in zip(ring, ring[1:] + ring[:1])})
    edges, faces = len(after) // 2, 0
    while after:
        arc, faces = after.popitem()[1], faces + 1
        while arc in after:
            arc = after.pop(arc)
    return len(core) - edges + faces == 2


def cops_enough(core: Graph, bound: Any) -> float:
    """The upper bound that a witness gives, by the theorem that it is named after."""
    by, start = bound["by"], min(core)
    if by == "domination":
        missed = set(core).difference(*(core[v] for v in bound["dominating_set"]))
        demand(not missed, "the dominating set misses {}", missed)
        return len(bound["dominating_set"])
    demand(len(distances(core, start)) == len(core), "the core of {} is not connected", start)
    if by == "planar":  # Aigner and Fromme
        return 3 if is_plane(core, bound["rotations"]) else inf
    if by == "outerplanar":  # Clarke; the vertices are on a circle, with a new one outside joined to all
        demand(sorted(bound["circle"]) == list(core), "the circle misses or repeats a vertex")
        at = {v: i for i, v in enumerate(bound["circle"])}
        rings = [sorted(core[v] - {v}, key=lambda u: (at[u] - at[v]) % len(at)) + [-1] for v in core]
        coned = {v: core[v] | {-1} for v in core} | {-1: {-1, *core}}
        return 2 if is_plane(coned, [*rings, bound["circle"][::-1]]) else inf
    if by == "treewidth":  # Joret, Kaminski and Theis
        return elimination_width(core, [[v] for v in bound["elimination_order"]]) // 2 + 1
    if by == "guarded_paths":  # Aigner and Fromme: one cop guards a shortest path of the robber's territory
        held, left = elimination_width(core, bound["paths"][::-1]), {v: set(core[v]) for v in core}
        for path in bound["paths"]:
            demand(all(u in left[v] for u, v in zip(path, path[1:]))
                   and distances(left, path[0], len(path) - 1)[path[-1]] == len(path) - 1,
                   "{} is not a shortest path of its territory", path)
            for v in path:
                delete(left, v)
        return held + 1
    return inf


def check_parts(near: Graph, words: str, parts: Any, data: bytes) -> tuple[int, int]:
    """The cop number adds up over parts that no edge joins, under all the rules that are known here.
    In the standard game, deleting a corner keeps it."""
    members = [part["core"] + [corner for corner, _ in part["corners"]] for part in parts]
    demand(sorted(v for vertices in members for v in vertices) == list(near), "the parts are no partition")
    for part, vertices in zip(parts, members):
        core = {v: set(near[v]) for v in sorted(vertices)}
        for v in core:
            demand(core[v] <= core.keys(), "an edge at {} joins two parts", v)
        for v, cover in part["corners"]:
            demand(words == "standard", "corners may be deleted only in the standard game")
            demand(cover in core[v] - {v} and core[v] <= core[cover], "{} does not cover {}", cover, v)
            delete(core, v)
        check_lower(core, words, part["lower"], data)
        upper = part["upper"]
        if upper["cops"] < len(core) and upper["by"] == "strategy":
            check_strategy(core, words, upper["strategy"], upper["cops"], inf)
        elif upper["cops"] < len(core):
            demand(words == "standard" and cops_enough(core, upper) <= upper["cops"],
                   "the core of {} has no witness for {} cops", min(core), upper["cops"])
    return sum(part["lower"]["cops"] for part in parts), sum(part["upper"]["cops"] for part in parts)


def check_localization(near: Graph, strategy: Any, cops: int, rounds: int) -> None:
    """Whatever the probes tell, one vertex is left; or, after his move, the robber is among the suspects of a
    step with a lower count, once an automorphism has been applied."""
    steps, far = strategy["steps"], cache(lambda probe: distances(near, probe))
    maps = [automorphism(near, images) for images in strategy["symmetries"]]

    def goes_on(suspects: set[int], links: Any, left: int) -> bool:
        return any(steps[step][3] <= left and {maps[by][v] for v in suspects} <= set(steps[step][1])
                   for step, by in links)

    demand(len(near) <= 1 or goes_on(set(near), strategy["first"], rounds), "no step begins in time")
    for index, (_, suspects, probes, count, links) in enumerate(steps):
        demand(len(probes) <= cops and count >= 1, "step {} has too many probes, or no round", index)
        classes: dict[tuple[int | None, ...], set[int]] = {}
        for v in suspects:
            classes.setdefault(tuple(far(probe).get(v) for probe in probes), set()).add(v)
        for alike in classes.values():
            demand(len(alike) == 1 or goes_on({u for v in alike for u in near[v]}, links, count - 1),
                   "step {} leaves {}, and no step goes on in time", index, sorted(alike))


def check(text: bytes, data: bytes) -> str:
    proof = json.loads(text, parse_float=int, parse_constant=int)  # so that every number is whole
    if proof["format"] != "pursuit-proof" or proof["version"] not in (1, 2):
        stop(2, "NOT CHECKED: this program reads versions 1 and 2 of pursuit's proofs")
    claim, n = proof["claim"], len(proof["graph"]["neighbours"])
    near = {v: {v, *others} for v, others in enumerate(proof["graph"]["neighbours"])}
    if any(v not in near[u] for v in near for u in near[v]):
        stop(2, "NOT CHECKED: the graph is directed")
    game, words = claim["game"], claim["rules"]
    known = {"cops_and_robber": "standard|movers=[1-9][0-9]*|(lazy-)?zombies", "localization": "standard"}
    if game not in known or not re.fullmatch(known[game], words):
        stop(2, f"NOT CHECKED: the game is {game!r}, with the rules {words!r}")
    under = "" if words == "standard" else f"under the rules {words!r}, "
    print(f"The graph has {n} vertices and {(sum(map(len, near.values())) - n) // 2} edges.",
          f"Its label, which is not checked, is {proof['graph']['label']!r}.")
    if n <= 500:
        bits = f"{n:06b}" if n < 63 else f"111111{n:018b}"
        bits += "".join("01"[u in near[v]] for v in range(n) for u in range(v)) + "00000"
        print("In graph6:", "".join(chr(63 + int(bits[at:at + 6], 2)) for at in range(0, len(bits) - 5, 6)))

    if claim["kind"] == "win":
        if n > 0 and game == "localization":
            check_localization(near, proof["strategy"], claim["cops"], claim["rounds"])
        elif n > 0:
            check_strategy(near, words, proof["strategy"], claim["cops"], claim["rounds"])
        demand(claim["rounds"] >= 0 and claim["cops"] >= 0, "the claim has a negative number")
        return f"{under}a team of {claim['cops']} wins {game.replace('_', ' ')} by round {claim['rounds']}"
    demand(game == "cops_and_robber", "only a win of localization can be proved")
    if claim["kind"] == "cop_number":
        lower, upper = check_parts(near, words, proof["parts"], data)
        demand((lower, upper) == (claim["lower"], claim["upper"]), "the parts give {} to {}", lower, upper)
        return f"{under}the cop number is {lower}" + (f" to {upper}" if lower != upper else "")
    demand(claim["kind"] == "loss" and n > 0, "the claim is unknown, or the graph has no vertices")
    if "parts" in proof:
        lower, _ = check_parts(near, words, proof["parts"], data)
        demand(lower > claim["cops"], "the parts need no more cops")
    else:
        demand(proof["safe_set"]["cops"] == claim["cops"], "the safe set is for another team")
        check_safe_set(near, words, proof["safe_set"], data)
    return f"{under}a team of {claim['cops']} loses cops and robber"


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        stop(2, __doc__)
    try:
        with open(sys.argv[1], "rb") as file:
            json_text, _, row_data = file.read().partition(b"\0")
        print(f"PROVED: on this graph, {check(json_text, row_data)}.")
    except (MemoryError, OverflowError, RecursionError):
        stop(2, "NOT CHECKED: the game is too large")
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        stop(2, f"NOT CHECKED: not a well-formed proof ({type(error).__name__}: {error})")
