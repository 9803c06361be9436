// Shows the match in words, on the board and in the side panel, and turns clicks and keys into its moves.

const data = JSON.parse(byId("data").textContent);
const match = new Match(data);
const viewport = new Viewport(byId("board"), data.drawing);
const board = new Board(data.drawing, data.placement.length, data.palette, (vertex) => act(() => match.pick(vertex)));

const mayPlace = Boolean(data.tables || data.strategy?.placeable);
const nameOf = (vertex) => data.drawing.vertices[vertex].name;
const vertexOf = (piece, { cops, robber }) => (piece === "robber" ? robber : cops[piece]) ?? null;

function headline() {
  const { position, halfMovesPlayed: played } = match;
  if (!isPlaced(position)) return position.side === "cops" ? "The cops place." : "The robber places.";
  if (match.isCaptured()) return played === 0 ? "Captured at the start." : `Captured in round ${roundOf(played)}.`;
  if (match.hasNoCops()) return "The robber has escaped: no cop is left.";
  if (match.repeats()) return "The robber has escaped: play repeats, and he can keep this up for ever.";
  const end = roundOf(played + match.game.value(position));
  const outlook = end === Infinity ? "the robber escapes" : `capture in round ${end}`;
  return `Round ${roundOf(played + 1)}, ${position.side} to move. With best play, ${outlook}.`;
}

function lastMoveText() {
  const [before, after] = match.history.slice(-2);
  if (!after || !isPlaced(before) || before.side === "cops" || match.steps.length > 0) return "";
  if (teamKey(before.cops) !== teamKey(after.cops)) return `The robber removed a cop on ${nameOf(after.robber)}. `;
  if (!match.reply) return "";
  return `The robber ${before.robber === after.robber ? "stayed on" : "went to"} ${nameOf(after.robber)}. `;
}

function prompt(targets) {
  const { position, activePiece } = match;
  if (!match.bestMove()) return "Undo, or restart.";
  if (!isPlaced(position)) {
    if (targets.length === 0) return "He has no vertex to choose. Undo, or place anew.";
    const cop = data.placement.length === 1 ? "the cop" : `cop ${activePiece + 1} of ${data.placement.length}`;
    return `Choose a vertex for ${position.side === "cops" ? cop : "the robber"}.`;
  }
  if (match.mode === "watch") return "Step through the best line.";
  const home = vertexOf(activePiece, position);
  const stay = targets.includes(home) ? ", or choose that to stay" : "";
  return `Move the ${position.side === "cops" ? "cop" : "robber"} on ${nameOf(home)} to a ringed vertex${stay}.`;
}

// A button for each vertex that the piece can go to, with the outcome of the best move that it is a part of.
function showHints(targets) {
  const { position, game, steps, halfMovesPlayed: played } = match;
  byId("hints").hidden = !isPlaced(position) || targets.length === 0;
  if (byId("hints").hidden) return;
  const values = targets.map((vertex) => game.leastValue(position, [...steps, vertex]));
  const star = match.bestStep(steps, targets);
  const buttons = targets.map((vertex, place) => {
    const button = document.createElement("button");
    button.append(`${vertex === star ? "★ " : ""}${nameOf(vertex)}`, board.chip(roundOf(played + 1 + values[place])));
    button.className = vertex === star ? "best" : "";
    button.dataset.vertex = vertex;
    button.addEventListener("click", () => act(() => match.pick(vertex)));
    return button;
  });
  byId("moves").replaceChildren(...buttons);
}

// Colours each vertex by the round of the capture if the robber stands there when the cops next move.
function showValues() {
  const { position } = match;
  const played = isPlaced(position) ? match.halfMovesPlayed + (position.side === "robber") : 0;
  const values = position.cops.length > 0 ? match.game.vertexValues(position) : null;
  const rounds = values?.map((value) => (value === undefined ? undefined : roundOf(played + value)));
  board.showVertices(rounds, roundOf(played), byId("values").checked);
}

// The reader's next click comes first, and then the robber, who else gets a pointer at the edge of the view.
function followChase(targets, mayWiden) {
  const { cops, robber } = match.pieces;
  if (robber !== null) {
    const marked = targets.length > 0 ? [vertexOf(match.activePiece, match.position), ...targets] : [robber];
    if (mayWiden) viewport.widenToFit(marked, [...marked, robber]);
    viewport.follow([...marked, robber, ...cops.filter((cop) => cop !== null)], [...marked, robber], marked, [marked[0]]);
  }
  viewport.pointAt(robber);
}

// The focus stays with the board, the list of moves or a button. While that cannot take it, it waits on the status.
let focusHome = () => null;

function rememberFocus() {
  const element = document.activeElement;
  if (element === byId("status")) return;
  if (byId("board").contains(element)) focusHome = () => board.groups[board.home];
  else if (byId("moves").contains(element)) focusHome = () => !byId("hints").hidden && byId("moves").querySelector(".best");
  else focusHome = element === document.body ? () => null : () => !element.disabled && element;
}

function restoreFocus() {
  const home = focusHome();
  if (home !== null) (home || byId("status")).focus({ preventScroll: true });
}

function show(mayWiden = false) {
  rememberFocus();
  const targets = match.targets();
  const active = targets.length > 0 ? match.activePiece : undefined;
  byId("headline").textContent = headline();
  byId("prompt").textContent = lastMoveText() + prompt(targets);
  followChase(targets, mayWiden);
  showValues();
  board.showPieces(match.pieces, viewport.pieceSize(), active, match.reply);
  board.showTargets(targets, match.position.side, vertexOf(active, match.position));
  showHints(targets);
  byId("step").disabled = byId("finish").disabled = !match.bestMove();
  byId("undo").disabled = match.steps.length === 0 && match.undoPoint() < 0;
  byId("zoom-out").disabled = viewport.zoom <= 1;
  byId("zoom-in").disabled = viewport.zoom >= viewport.mostZoom;
  for (const button of byId("modes").children) button.ariaPressed = button.value === match.mode;
  restoreFocus();
}

function act(change) {
  change();
  show(true);
}

function zoom(factor) {
  viewport.choose(viewport.zoom * factor);
  show();
}

const ACTIONS = {
  step: () => act(() => match.step()),
  undo: () => act(() => match.undo()),
  finish: () => act(() => match.finish()),
  restart: () => act(() => match.restart()),
  place: () => mayPlace && act(() => match.placeAnew()),
  values: () => show(),
  "zoom-in": () => zoom(2),
  "zoom-out": () => zoom(0.5),
};
const SHORTCUTS = { b: "step", u: "undo", e: "finish", r: "restart", p: "place", "+": "zoom-in", "-": "zoom-out" };
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

function onKey(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key in SHORTCUTS) byId(SHORTCUTS[key]).click();
  else if (key in ARROWS && board.targets.length > 0) board.aim(...ARROWS[key]);
  else if (key === "arrowright" && match.mode === "watch") ACTIONS.step();
  else if (key === "arrowleft" && match.mode === "watch") ACTIONS.undo();
  else if ((key === "enter" || key === " ") && board.focused() !== undefined) act(() => match.pick(board.focused()));
  else return;
  event.preventDefault();
}

for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
for (const button of byId("modes").children) button.addEventListener("click", () => act(() => match.playAs(button.value)));
document.addEventListener("keydown", onKey);
for (const id of ["sides", "aiming"]) byId(id).hidden = Boolean(data.line);
byId("place").hidden = !mayPlace;
for (const button of byId("modes").children) button.hidden = match.onlyRobber && ["cops", "both"].includes(button.value);
byId("values-option").hidden = data.drawing.nameSize > 0;
show();
// The page opens as a still picture, and animates only what the reader then does.
for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, () => document.body.classList.add("moving"), true);
