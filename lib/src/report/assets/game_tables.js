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

// The places of the cops that are left, in the order in which they move.
const turnOrder = (cops) => [...cops.keys()].filter((cop) => cops[cop] !== null).sort((a, b) => cops[a] - cops[b]);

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
    cops.forEach((vertex, cop) => {
      if (vertex === null) return;
      // Only if he removes cops do the tables have smaller teams.
      const left = { cops: cops.with(cop, null), robber: vertex, side: "cops" };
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
    const cops = [...position.cops];
    const turns = turnOrder(cops);
    if (position.side === "cops") {
      move.forEach((vertex, turn) => (cops[turns[turn]] = vertex));
      return { cops, robber: position.robber, side: "robber" };
    }
    const removed = this.sequel(position, move);
    if (removed > 0) cops[turns[removed - 1]] = null;
    return { cops, robber: move[0], side: "cops" };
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
    line.forEach((entry, step) => entry.sameCops && Object.assign(entry, { row: line[step - 1].row, barred: line[step - 1].barred }));
  }

  value(entry) {
    return decodeValue(entry.value);
  }

  vertexValues(entry) {
    return entry.row ? unpack(entry.row).map((code, vertex) => (entry.barred?.includes(vertex) ? undefined : decodeValue(code))) : null;
  }

  best(entry) {
    return this.next.get(entry);
  }
}
