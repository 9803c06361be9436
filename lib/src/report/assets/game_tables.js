// Reads the tables that the library packed into the page (see game_tables.hpp). Nothing here knows the edges or
// the rules: values, legal steps and best moves are all looked up. A position is {cops, robber, side}, in which
// each cop keeps its place, and one that was removed is null. A value is a number of half-moves, or Infinity.

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGITS = new Map([...LETTERS].map((letter, digit) => [letter, digit]));

function unpack(text) {
  let at = 0;
  const read = () => {
    for (let number = 0, unit = 1; ; unit *= 32) {
      const digit = DIGITS.get(text[at++]);
      number += (digit % 32) * unit;
      if (digit < 32) return number;
    }
  };
  const numbers = [];
  for (let number = 0; at < text.length; ) {
    const token = read();
    const difference = Math.floor(token / 4) * (token & 2 ? -1 : 1);
    for (let run = token & 1 ? read() : 1; run > 0; --run) numbers.push((number += difference));
  }
  return numbers;
}

const decodeValue = (code) => (code === 0 ? Infinity : code - 1);
const teamKey = (cops) => Uint32Array.from(cops.filter((vertex) => vertex !== null)).sort().join();

// `cops` less one cop for each of `others` that it has.
function without(cops, others) {
  const rest = [...cops];
  for (const vertex of others) if (rest.includes(vertex)) rest.splice(rest.indexOf(vertex), 1);
  return rest;
}

// The places of the cops that are left, in the order in which they move.
const turnOrder = (cops) => [...cops.keys()].filter((cop) => cops[cop] !== null).sort((a, b) => cops[a] - cops[b]);

// The position after the pieces have gone to these vertices in turn. `sequel` says which cop the robber removes.
function moved(position, move, sequel) {
  const cops = [...position.cops];
  const turns = turnOrder(cops);
  if (position.side === "cops") {
    move.forEach((vertex, turn) => (cops[turns[turn]] = vertex));
    return { cops, robber: position.robber, side: "robber" };
  }
  if (sequel > 0) cops[turns[sequel - 1]] = null;
  return { cops, robber: move[0], side: "cops" };
}

// Every position of a playable game. A move is the list of the vertices that the pieces go to, in turn.
class WholeGame {
  constructor(packed, order) {
    const side = ({ values, lists, best }) => ({ values: unpack(values), lists: unpack(lists), best: unpack(best) });
    this.order = order;
    this.sides = { cops: side(packed.cops), robber: side(packed.robber) };
    for (const table of ["targets", "sequels", "placeable", "starts"]) this[table] = unpack(packed[table]);

    this.listStarts = [0];
    for (const size of unpack(packed.listSizes)) this.listStarts.push(this.listStarts.at(-1) + size);
    this.numbers = new Map();
    const teams = unpack(packed.teams);
    for (let at = 0; at < teams.length; at += 1 + teams[at]) {
      this.numbers.set(teams.slice(at + 1, at + 1 + teams[at]).join(), this.numbers.size);
    }
  }

  number(cops) {
    return this.numbers.get(teamKey(cops));
  }

  lookUp(table, { cops, robber, side }) {
    return this.sides[side][table][this.number(cops) * this.order + robber];
  }

  value(position) {
    return decodeValue(this.lookUp("values", position));
  }

  // As in the library's vertex_values. A vertex on which he may not stand has no value.
  vertexValues({ cops, robber, side }) {
    const first = this.number(cops) * this.order;
    const values = this.sides.cops.values.slice(first, first + this.order).map(decodeValue);
    cops.forEach((vertex) => {
      if (vertex === null) return;
      // Only if he removes cops do the tables have smaller teams.
      const left = { cops: without(cops, [vertex]), robber: vertex, side: "cops" };
      if (side === "robber" && robber !== null && this.numbers.has(teamKey(left.cops))) values[vertex] = this.value(left);
    });
    return values.map((value, vertex) => (this.placeable[first + vertex] === 0 ? undefined : value));
  }

  mayPlace(cops, robber) {
    return this.placeable[this.number(cops) * this.order + robber] === 1;
  }

  bestStart(cops) {
    return this.starts[this.number(cops)];
  }

  // The best team of this size that begins with `placed`. Of equal ones, the nearest to `preferred`.
  bestPlacement(placed, preferred) {
    let best = { value: Infinity, strangers: Infinity };
    for (const key of this.numbers.keys()) {
      const team = key ? key.split(",").map(Number) : [];
      const rest = without(team, placed);
      if (team.length !== preferred.length || rest.length + placed.length !== team.length) continue;
      const value = this.value({ cops: team, robber: this.bestStart(team), side: "cops" });
      const strangers = without(rest, preferred).length;
      if (value < best.value || (value === best.value && strangers < best.strangers)) best = { value, strangers, rest };
    }
    return [...placed, ...best.rest];
  }

  // The sequel of the last of these steps.
  sequel(position, steps) {
    const take = (list, vertex) => this.sequels[this.targets.indexOf(vertex, this.listStarts[list])];
    return steps.reduce(take, this.lookUp("lists", position));
  }

  // Where the next piece can go after `steps`; nowhere once the move is complete.
  nextSteps(position, steps) {
    if (position.side === "robber" && steps.length > 0) return [];
    const list = this.sequel(position, steps);
    return this.targets.slice(this.listStarts[list], this.listStarts[list + 1]);
  }

  after(position, move) {
    return moved(position, move, this.sequel(position, move));
  }

  // The least value after a move that begins with `steps`. Steps that differ only in who takes them count once.
  leastValue(position, steps, tried = new Set()) {
    const key = `${this.sequel(position, steps)} ${teamKey(steps)}`;
    if (tried.has(key)) return Infinity;
    tried.add(key);
    const next = this.nextSteps(position, steps);
    if (next.length === 0) return this.value(this.after(position, steps));
    return Math.min(...next.map((vertex) => this.leastValue(position, [...steps, vertex], tried)));
  }

  bestSteps(position) {
    const steps = [];
    let code = this.lookUp("best", position);
    for (let next; (next = this.nextSteps(position, steps)).length > 0; code = Math.floor(code / next.length)) {
      steps.push(next[code % next.length]);
    }
    return steps;
  }

  best(position) {
    return this.after(position, this.bestSteps(position));
  }
}

// The best line of a game that is too large to hold. Its positions are the entries themselves.
class BestLine {
  constructor(line) {
    this.next = new Map(line.map((entry, step) => [entry, line[step + 1]]));
    line.forEach((entry, step) => {
      if (entry.sameCops) Object.assign(entry, { row: line[step - 1].row, barred: line[step - 1].barred });
    });
  }

  value(entry) {
    return decodeValue(entry.value);
  }

  vertexValues(entry) {
    if (!entry.row) return null;
    return unpack(entry.row).map((code, vertex) => (entry.barred?.includes(vertex) ? undefined : decodeValue(code)));
  }

  best(entry) {
    return this.next.get(entry);
  }
}
