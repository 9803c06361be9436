// The positions that one winning strategy of the cops lets the robber reach (see strategy_tables.hpp). It answers
// as WholeGame does, but the cops have one move, and a vertex that he cannot be on has no value.

class Strategy {
  constructor(packed, order) {
    const [kinds, cops, robbers, values, stepCounts, steps] =
      ["kinds", "cops", "robbers", "values", "stepCounts", "steps"].map((table) => unpack(packed[table]));
    this.order = order;
    this.entries = new Map();
    for (let entry = 0, cop = 0, step = 0; entry < kinds.length; ++entry) {
      const team = cops.slice(cop, (cop += kinds[entry] >> 1));
      const key = `${team} ${robbers[entry]} ${kinds[entry] & 1 ? "robber" : "cops"}`;
      this.entries.set(key, { value: values[entry], steps: steps.slice(step, (step += stepCounts[entry])) });
    }
  }

  lookUp({ cops, robber, side }) {
    return this.entries.get(`${teamKey(cops)} ${robber} ${side}`);
  }

  value(position) {
    return this.lookUp(position)?.value;
  }

  // The vertices that he is choosing between, or the one that he has chosen.
  vertexValues(position) {
    const { cops, robber, side } = position;
    const values = Array.from({ length: this.order }, (_, vertex) => {
      return robber === null || (side === "cops" && vertex === robber) ? this.value({ cops, robber: vertex, side: "cops" }) : undefined;
    });
    if (robber === null) return values;
    for (const vertex of this.nextSteps(position, [])) values[vertex] = this.leastValue(position, [vertex]);
    if (this.value(position) === 0) values[robber] = 0;
    return values;
  }

  mayPlace(cops, robber) {
    return this.lookUp({ cops, robber, side: "cops" }) !== undefined;
  }

  bestStart(cops) {
    const values = this.vertexValues({ cops, robber: null }).map((value) => value ?? -1);
    return values.indexOf(Math.max(...values));
  }

  nextSteps(position, steps) {
    if (position.side === "cops" || steps.length > 0) return [];
    return this.lookUp(position).steps.filter((_, place) => place % 2 === 0).sort((a, b) => a - b);
  }

  after(position, move) {
    const { steps } = this.lookUp(position);
    return moved(position, move, steps.find((_, place) => place % 2 === 1 && steps[place - 1] === move[0]));
  }

  leastValue(position, move) {
    return this.value(this.after(position, move));
  }

  bestSteps(position) {
    if (position.side === "cops") return this.lookUp(position).steps;
    const longest = (vertex) => this.leastValue(position, [vertex]) === this.value(position) - 1;
    return [this.nextSteps(position, []).find(longest)];
  }

  best(position) {
    return this.after(position, this.bestSteps(position));
  }
}
