// The course of a game: whose turn it is, what the reader has picked, and how to undo it. The cops are placed
// and moved one at a time. Until the robber is placed, a position's `robber` is null.

const isPlaced = (position) => position.robber !== null;
const positionKey = (position) => (position.key ??= `${teamKey(position.cops)} ${position.robber} ${position.side}`);

// Rounds are counted in one way only: from the start of the game, where the first two half-moves are round 1.
const roundOf = (halfMoves) => Math.ceil(halfMoves / 2);

class Match {
  constructor({ tables, strategy, line, start, placement, given, drawing }) {
    this.order = drawing.vertices.length;
    this.placement = placement;
    this.given = given ?? placement;
    this.onlyRobber = strategy !== undefined;
    if (line) this.game = new BestLine(line);
    else this.game = tables ? new WholeGame(tables, this.order) : new Strategy(strategy, this.order);
    this.start = start ?? line[0];
    // The reader has the first move, so that the page opens on the position that was asked for.
    this.mode = line ? "watch" : strategy ? "robber" : start.side;
    this.restart();
  }

  get position() {
    return this.history.at(-1);
  }

  get halfMovesPlayed() {
    return Math.max(this.history.length - this.history.findIndex(isPlaced) - 1, 0);
  }

  isCaptured(position = this.position) {
    return isPlaced(position) && this.game.value(position) === 0;
  }

  hasNoCops(position = this.position) {
    return isPlaced(position) && position.cops.every((vertex) => vertex === null);
  }

  // Whether a position has come back since the cops last had a way to win.
  repeats() {
    const seen = new Set();
    return this.history.slice(this.history.findLastIndex((at) => !this.isEscape(at)) + 1).some((position) => {
      return seen.size === seen.add(positionKey(position)).size;
    });
  }

  isEscape(position) {
    return isPlaced(position) && this.game.value(position) === Infinity;
  }

  bestMove(position = this.position) {
    if (this.isCaptured(position) || this.hasNoCops(position)) return undefined;
    if (isPlaced(position)) return this.game.best(position);
    if (position.side === "cops") return { cops: this.placement, robber: null, side: "robber" };
    return { cops: position.cops, robber: this.game.bestStart(position.cops), side: "cops" };
  }

  // In the best line the reader places both sides, and moves neither.
  isReaders(position) {
    if (this.onlyRobber && position.side === "cops") return false;
    return this.mode === "watch" ? !isPlaced(position) : this.mode === "both" || this.mode === position.side;
  }

  isPages(position) {
    return (this.mode !== "watch" || !isPlaced(position)) && !this.isReaders(position) && this.bestMove(position) !== undefined;
  }

  // The place of the cop whose turn it is, or "robber".
  get activePiece() {
    const { position, steps } = this;
    if (position.side === "robber") return "robber";
    return isPlaced(position) ? turnOrder(position.cops)[steps.length] : steps.length;
  }

  // The pieces as they stand in the middle of a move.
  get pieces() {
    const { position, steps } = this;
    if (steps.length === 0) return position;
    return isPlaced(position) ? this.game.after(position, steps) : { cops: steps, robber: null };
  }

  // The vertices that the reader can pick.
  targets() {
    const { position, game } = this;
    if (!this.isReaders(position) || !this.bestMove()) return [];
    if (isPlaced(position)) return game.nextSteps(position, this.steps);
    const vertices = [...Array(this.order).keys()];
    return position.side === "cops" ? vertices : vertices.filter((vertex) => game.mayPlace(position.cops, vertex));
  }

  pick(vertex) {
    if (!this.targets().includes(vertex)) return;
    const { position, game } = this;
    this.steps.push(vertex);
    this.reply = undefined;
    if (isPlaced(position)) {
      // The other cops need no click if this one has captured, or if they can do nothing but stay.
      const homes = turnOrder(position.cops).map((cop) => position.cops[cop]);
      const stay = (steps, next) => (next.includes(homes[steps.length]) ? homes[steps.length] : next[0]);
      let forced = true;
      const end = this.completed((steps, next) => {
        forced &&= next.length === 1 && next[0] === homes[steps.length];
        return stay(steps, next);
      });
      if (forced || (this.isCaptured(game.after(position, this.steps)) && this.isCaptured(end))) this.proceed(end);
    } else if (position.side === "robber") {
      this.proceed({ cops: position.cops, robber: vertex, side: "cops" });
    } else if (this.steps.length === this.placement.length) {
      this.proceed({ cops: this.steps, robber: null, side: "robber" });
    }
  }

  // The position after the reader's steps, and then those that `choose` takes from each list.
  completed(choose) {
    const { position, game } = this;
    const steps = [...this.steps];
    for (let next; (next = game.nextSteps(position, steps)).length > 0; ) steps.push(choose(steps, next));
    return game.after(position, steps);
  }

  // The best of the steps that can follow `steps`.
  bestStep(steps, next) {
    const { position, game } = this;
    const best = game.bestSteps(position);
    if (steps.every((vertex, turn) => vertex === best[turn])) return best[steps.length];
    const values = next.map((vertex) => game.leastValue(position, [...steps, vertex]));
    const equals = next.filter((_, place) => values[place] === Math.min(...values));
    return equals.includes(best[steps.length]) ? best[steps.length] : equals[0];
  }

  // The best move that keeps the steps which the reader has made.
  bestRest() {
    if (this.steps.length === 0) return this.bestMove();
    if (isPlaced(this.position)) return this.completed((steps, next) => this.bestStep(steps, next));
    return { cops: this.game.bestPlacement(this.steps, this.placement), robber: null, side: "robber" };
  }

  // Adds the positions, and then the page's own moves.
  proceed(...positions) {
    this.history.push(...positions);
    this.steps = [];
    this.reply = undefined;
    while (this.isPages(this.position)) {
      this.reply = this.position.side;
      const placing = !isPlaced(this.position) && this.reply === "cops";
      this.history.push(placing ? { cops: this.given, robber: null, side: "robber" } : this.bestMove());
    }
    this.start = this.history.find(isPlaced) ?? this.start;
  }

  step() {
    if (this.bestMove()) this.proceed(this.bestRest());
  }

  // Best moves of both sides, up to the capture or the first repetition.
  finish() {
    if (this.steps.length > 0) this.history.push(this.bestRest());
    for (const seen = new Set(); !seen.has(positionKey(this.position)) && this.bestMove(); ) {
      seen.add(positionKey(this.position));
      this.history.push(this.bestMove());
    }
    this.proceed();
  }

  undoPoint() {
    return this.history.findLastIndex((position, at) => at < this.history.length - 1 && !this.isPages(position));
  }

  undo() {
    this.reply = undefined;
    if (this.steps.length > 0) this.steps.pop();
    else if (this.undoPoint() >= 0) this.history.length = this.undoPoint() + 1;
  }

  // Goes back to where the pieces were last placed.
  restart() {
    this.history = [this.start];
    this.proceed();
  }

  // Cops that were given stay, unless the reader plays them alone. Undo then lifts them too.
  placeAnew() {
    this.history = [{ cops: [], robber: null, side: "cops" }];
    if (this.given !== this.placement && this.mode !== "cops") this.history.push({ cops: this.given, robber: null, side: "robber" });
    this.proceed();
  }

  playAs(mode) {
    this.mode = mode;
    this.proceed();
  }
}
