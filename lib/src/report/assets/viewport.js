// Zooms the drawing inside its frame, and keeps the chase in view. The frame's own scrolling does the panning.

class Viewport {
  constructor(frame, { vertices, radius, pieceRadius }) {
    Object.assign(this, { frame, vertices, radius, pieceRadius, svg: frame.querySelector("svg") });
    const { width, height } = this.svg.viewBox.baseVal;
    frame.parentElement.style.setProperty("--aspect", Math.min(width / height, 2.5));
    this.mostZoom = Math.max(4, 64 / radius);
    this.pointer = frame.parentElement.querySelector("#pointer");
    this.pointer.addEventListener("click", () => this.follow([this.quarry]));
    frame.addEventListener("scroll", () => this.pointAt(this.quarry));
    this.quarry = null;
    this.choose(1);
  }

  // The reader's own zoom, to which the view returns whenever it can.
  choose(zoom) {
    this.chosen = zoom;
    this.setZoom(zoom);
  }

  // Pieces shrink to their vertices as those grow large enough to see.
  pieceSize() {
    return Math.max(this.radius, this.pieceRadius / this.zoom);
  }

  setZoom(zoom) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.frame;
    const factor = zoom / (this.zoom ?? zoom);
    this.zoom = zoom;
    this.frame.style.setProperty("--zoom", zoom);
    this.frame.scrollLeft = (scrollLeft + clientWidth / 2) * factor - clientWidth / 2;
    this.frame.scrollTop = (scrollTop + clientHeight / 2) * factor - clientHeight / 2;
  }

  // The rectangle around some vertices and the marks on them, in pixels from the frame's corner.
  around(vertices) {
    const { a: scale, e: x, f: y } = this.svg.getScreenCTM();
    const corner = this.frame.getBoundingClientRect();
    const margin = 2.3 * this.pieceSize() * scale;
    const xs = vertices.map((vertex) => this.vertices[vertex].x * scale + x - corner.left);
    const ys = vertices.map((vertex) => this.vertices[vertex].y * scale + y - corner.top);
    const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
    return { left, top, right: Math.max(...xs) + margin, bottom: Math.max(...ys) + margin };
  }

  fits(vertices) {
    const { left, top, right, bottom } = this.around(vertices);
    return right - left <= this.frame.clientWidth && bottom - top <= this.frame.clientHeight;
  }

  // `wanted` is given up if its vertices would get too small to pick.
  widenToFit(needed, wanted) {
    const widen = (vertices) => {
      this.setZoom(this.chosen);
      while (this.zoom > 1 && !this.fits(vertices)) this.setZoom(this.zoom / 2);
    };
    const { scrollLeft, scrollTop } = this.frame;
    const zoom = this.zoom;
    widen(wanted);
    if (this.radius * this.svg.getScreenCTM().a < 5) widen(needed);
    if (this.zoom === zoom) this.frame.scrollTo(scrollLeft, scrollTop);
  }

  // Marks the edge of the view that a vertex lies beyond.
  pointAt(vertex) {
    this.quarry = vertex;
    this.pointer.hidden = true;
    if (vertex === null) return;
    const { left, top, right, bottom } = this.around([vertex]);
    const { clientWidth, clientHeight } = this.frame;
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    this.pointer.hidden = x >= 0 && x <= clientWidth && y >= 0 && y <= clientHeight;
    const [atX, atY] = [Math.max(14, Math.min(x, clientWidth - 14)), Math.max(14, Math.min(y, clientHeight - 14))];
    this.pointer.style.transform = `translate(${atX}px, ${atY}px) rotate(${Math.atan2(y - atY, x - atX)}rad)`;
  }

  // Brings into view the first of these sets of vertices that fits.
  follow(...sets) {
    const { left, top, right, bottom } = this.around(sets.find((set) => this.fits(set)) ?? sets.at(-1));
    const { clientWidth, clientHeight } = this.frame;
    if (left < 0 || right > clientWidth) this.frame.scrollLeft += (left + right - clientWidth) / 2;
    if (top < 0 || bottom > clientHeight) this.frame.scrollTop += (top + bottom - clientHeight) / 2;
  }
}
