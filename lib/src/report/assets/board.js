// Draws vertices and pieces over the edges that the page came with, in the proportions of game_figure.cpp. Each
// is a group scaled to radius 1. Names reach the document through textContent only.

const byId = (id) => document.getElementById(id);
const roundText = (round) => (round === Infinity ? "never" : String(round));

function addShape(parent, tag, attributes = {}) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

class Board {
  constructor({ vertices, radius, nameSize }, teamSize, palette, onPick) {
    Object.assign(this, { vertices, radius, nameSize, palette, targets: [], firstRound: 0 });
    this.groups = vertices.map((_, vertex) => this.addVertex(vertex, onPick));
    this.cops = Array.from({ length: teamSize }, () => this.addPiece("cop", 1.32, 0));
    this.robber = this.addPiece("robber", 1.4, 45);
    document.body.style.setProperty("--cop", palette.cop);
    document.body.style.setProperty("--robber", palette.robber);
  }

  addVertex(vertex, onPick) {
    const { label, x, y } = this.vertices[vertex];
    const transform = `translate(${x} ${y}) scale(${this.radius})`;
    const group = addShape(byId("vertices"), "g", { class: "vertex", "data-vertex": vertex, transform });
    addShape(group, "title");
    addShape(group, "circle", { class: "ring", r: 1.27 });
    addShape(group, "circle", { class: "disc", r: 1 });
    // Browsers round tiny font sizes, so text is set large and scaled down.
    addShape(group, "text", { class: "inside", transform: "scale(0.05)" });
    if (label !== undefined) {
      const place = `translate(${label.x} ${label.y}) scale(${this.nameSize / 16})`;
      addShape(byId("names"), "text", { class: "name", "text-anchor": label.anchor, transform: place }).textContent = label.text;
    }
    group.addEventListener("click", () => onPick(vertex));
    return group;
  }

  addPiece(kind, half, turn) {
    const piece = addShape(byId("pieces"), "g", { class: `piece ${kind}` });
    addShape(piece, "circle", { class: "halo", r: 2.05 });
    const square = { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 0.3, transform: `rotate(${turn})` };
    addShape(piece, "rect", square);
    return piece;
  }

  // The darkest colour is that of the earliest round in which a capture is still possible.
  colours(round) {
    if (!Number.isFinite(round)) return { fill: round === Infinity ? "white" : "#cfd6df", text: "#1b2430" };
    return this.palette.colours[Math.max(round - this.firstRound, 0)] ?? this.palette.colours.at(-1);
  }

  chip(round) {
    const chip = document.createElement("span");
    chip.className = round === Infinity ? "chip never" : "chip";
    chip.textContent = roundText(round);
    chip.style.background = this.colours(round).fill;
    chip.style.color = this.colours(round).text;
    return chip;
  }

  // `rounds` is null while they are unknown.
  showVertices(rounds, firstRound, asNumbers) {
    this.firstRound = firstRound;
    const scale = [...this.palette.samples, Infinity].map((later) => this.chip(firstRound + later));
    byId("scale").replaceChildren(...scale);
    this.groups.forEach((group, vertex) => {
      const [title, , disc, inside] = group.children;
      const { name, label } = this.vertices[vertex];
      const round = rounds?.[vertex];
      const number = round === Infinity ? "∞" : String(round ?? "");
      group.classList.toggle("never", round === Infinity);
      group.dataset.value = round === undefined ? "" : roundText(round);
      title.textContent = round === undefined ? `Vertex ${name}` : `Vertex ${name}: ${roundText(round)}`;
      disc.style.fill = this.colours(round).fill;
      inside.textContent = label === undefined && !asNumbers ? name : number;
      inside.style.fill = this.colours(round).text;
      inside.style.fontSize = `${Math.min(19, 50 / inside.textContent.length)}px`;
    });
  }

  // `active` is the place of a cop, or "robber"; `replying` is the side whose move is shown after a pause.
  showPieces({ cops, robber }, size, active, replying) {
    const put = (piece, vertex, isActive, isReplying) => {
      piece.classList.toggle("absent", vertex === null);
      if (vertex === null) return;
      const { x, y } = this.vertices[vertex];
      piece.dataset.vertex = vertex;
      piece.classList.toggle("active", isActive);
      piece.classList.toggle("replying", isReplying);
      piece.style.transform = `translate(${x}px, ${y}px) scale(${size})`;
      // A ring on this vertex goes around the piece.
      this.groups[vertex].children[1].setAttribute("r", (2.05 * size) / this.radius);
    };
    for (const group of this.groups) group.children[1].setAttribute("r", 1.27);
    this.cops.forEach((piece, cop) => put(piece, cops[cop] ?? null, active === cop, replying === "cops"));
    put(this.robber, robber, active === "robber", replying === "robber");

    byId("counts").replaceChildren();
    for (const vertex of new Set(cops)) {
      const count = cops.filter((cop) => cop === vertex).length;
      if (count === 1 || vertex === null) continue;
      const { x, y } = this.vertices[vertex];
      const transform = `translate(${x + 1.3 * size} ${y - 1.3 * size}) scale(${size / 20})`;
      const badge = addShape(byId("counts"), "g", { class: "count", transform });
      addShape(badge, "circle", { r: 12.4 });
      addShape(badge, "text").textContent = count;
    }
  }

  // Marks the vertices that can be picked. One of them, `home`, is in the tab order.
  showTargets(targets, side, home) {
    const focused = this.focused();
    for (const vertex of this.targets) {
      this.groups[vertex].classList.remove("target");
      for (const name of ["tabindex", "role"]) this.groups[vertex].removeAttribute(name);
    }
    this.targets = targets;
    this.home = [home, focused, targets[0]].find((vertex) => targets.includes(vertex));
    for (const vertex of targets) {
      this.groups[vertex].classList.add("target");
      this.groups[vertex].setAttribute("role", "button");
      this.groups[vertex].setAttribute("tabindex", vertex === this.home ? 0 : -1);
    }
    byId("board").classList.toggle("placing", home === null);
    byId("board").style.setProperty("--turn", side === "cops" ? "var(--cop)" : "var(--robber)");
  }

  focused() {
    return this.targets.find((vertex) => this.groups[vertex] === document.activeElement);
  }

  // Moves the focus to the nearest target in a direction. Each key has a quarter of the plane and one of its two
  // borders, and distance is along the axes. Then some key leads nearer to any target, so all can be reached.
  aim(dx, dy) {
    const from = this.focused() ?? this.home;
    const offset = (vertex, axis) => this.vertices[vertex][axis] - this.vertices[from][axis];
    const ahead = (vertex) => dx * offset(vertex, "x") + dy * offset(vertex, "y");
    const aside = (vertex) => dx * offset(vertex, "y") - dy * offset(vertex, "x");
    const beyond = (vertex) => (aside(vertex) < -ahead(vertex) || aside(vertex) >= ahead(vertex) ? 1 : 0);
    const distance = (vertex) => ahead(vertex) + Math.abs(aside(vertex));
    const order = (a, b) => beyond(a) - beyond(b) || distance(a) - distance(b) || Math.abs(aside(a)) - Math.abs(aside(b));
    this.groups[this.targets.filter((vertex) => ahead(vertex) > 0).sort(order)[0] ?? from].focus();
  }
}
