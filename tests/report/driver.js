// A reader of the pages. It is a module of its own, so like a person it can only look at the document and
// send it events. browser.cpp sets VISIT, and collects what is said.

const say = (...parts) => console.log(`said ${VISIT} ${parts.join("|")}`);
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const text = (selector) => one(selector).textContent;
const texts = (selector) => all(selector).map((element) => element.textContent);
const vertices = (selector) => all(selector).map((element) => Number(element.dataset.vertex));
const box = (selector) => one(selector).getBoundingClientRect();

const click = (selector) => one(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
const clickVertex = (vertex) => click(`.vertex[data-vertex="${vertex}"] .disc`);
const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const playAs = (mode) => click(`#modes [value=${mode}]`);

const isOver = () => one("#step").disabled;
const turn = () => (one(".piece.cop.active:not(.absent)") ? "cops" : one(".piece.robber.active") ? "robber" : "nobody");
const targets = () => vertices(".vertex.target");
const colours = () => all(".vertex").map((vertex) => vertex.dataset.value).join(" ");
const robber = () => vertices(".piece.robber:not(.absent)");

// The team, in ascending order; and the same piece by piece, with "-" for one that is not on the board.
const pieces = () => `${vertices(".piece.cop:not(.absent)").sort((a, b) => a - b).join(" ")} / ${robber()}`;
const eachPiece = () => all(".piece.cop").map((cop) => (cop.matches(".absent") ? "-" : cop.dataset.vertex)).join(" ");

let seed = 1;
const anyOf = (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];

// Clicks the starred vertex on the board until the capture, and says where the pieces stand after each click.
function followTheStar() {
  for (let clicks = 0; !isOver() && clicks < 100; ++clicks) {
    clickVertex(vertices("#moves .best")[0]);
    say(pieces());
  }
  say(text("#headline"));
}

// What `look` sees after every move that begins with these clicks. Undo takes back a whole move, or one click.
function everyMove(look, clicks = [], side = turn()) {
  clicks.forEach(clickVertex);
  const complete = turn() !== side;
  const [end, next] = [look(), targets()];
  for (let undone = 0; undone < (complete ? 1 : clicks.length); ++undone) click("#undo");
  return complete ? [end] : next.flatMap((vertex) => everyMove(look, [...clicks, vertex], side));
}

// Places and moves both sides at random, and says all that the page shows of each position on the way.
function wander(games, moves) {
  playAs("both");
  for (let game = 0; game < games; ++game) {
    click("#place");
    while (text("#headline") === "The cops place.") clickVertex(anyOf(targets()));
    say("starts", pieces(), targets().join(" "));
    clickVertex(anyOf(targets()));
    for (let move = 0; move < moves && !isOver() && !text("#headline").includes("escaped"); ++move) {
      const side = turn();
      const shown = [side, pieces(), text("#headline"), text("#moves .best .chip"), colours()];
      // A capture ends the cops' move at once, so the ways to go on from one are not listed.
      const seen = everyMove(() => (side === "cops" && isOver() ? "capture" : pieces()));
      const ends = seen.includes("capture") ? "capture" : [...new Set(seen)].sort().join(", ");
      click("#step");
      const best = pieces();
      click("#undo");
      say(...shown, ends, best);
      while (turn() === side) clickVertex(anyOf(targets()));
    }
    if (text("#headline").startsWith("Captured")) say("captured", pieces());
  }
}

// Plays the robber at random against a strategy. Says each position of his, and the round that is promised.
function flee(games) {
  for (let game = 0; game < games; ++game) {
    click("#place");
    say("start", pieces());
    while (!isOver()) {
      const offered = targets();
      const longest = vertices("#moves .best");
      const to = anyOf([...offered, ...longest, ...longest]);
      clickVertex(to);
      say(to, offered.join(" "), pieces(), text("#headline").match(/\d+(?=\.$)/) ?? 0);
    }
  }
}

// The targets that the arrow keys lead to from the first.
function reachedByArrows() {
  const reached = new Set([targets()[0]]);
  for (const from of reached) {
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
      one(`.vertex[data-vertex="${from}"]`).focus();
      press(key);
      reached.add(Number(document.activeElement.dataset.vertex));
    }
  }
  return reached.size;
}

function stepThrough(look = pieces) {
  for (let steps = 0; !isOver() && !text("#headline").includes("escaped") && steps < 200; ++steps) {
    press("ArrowRight");
    say(look());
  }
}

// Whether the middle of the element is on the screen, and not scrolled out of a frame or covered.
function isInSight(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
}

const vertexInSight = (vertex) => isInSight(one(`.vertex[data-vertex="${vertex}"] .disc`));

const column = (number) => texts(`tbody td:nth-child(${number})`).join(" ");
const sortBy = (heading) => all("th button").find((button) => button.textContent === heading).click();
