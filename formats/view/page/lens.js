// Zoom and pan, by wheel, drag and pinch. All the boards of a viewer share one lens.

class Lens {
  // `x` and `y` are the cell in the middle of the view, from the top left.
  constructor(onchange) {
    Object.assign(this, { onchange, zoom: 1, most: 1, x: 0, y: 0 });
  }

  confine(across, down, width, height) {
    this.x = Math.min(Math.max(this.x, across / 2), width - across / 2);
    this.y = Math.min(Math.max(this.y, down / 2), height - down / 2);
  }

  // The cell `fixed` stays where it is on the screen.
  magnify(factor, fixed = this) {
    const before = this.zoom;
    this.zoom = Math.min(Math.max(before * factor, 1), this.most);
    this.x = fixed.x + ((this.x - fixed.x) * before) / this.zoom;
    this.y = fixed.y + ((this.y - fixed.y) * before) / this.zoom;
    this.onchange();
  }

  attach(board) {
    const { canvas } = board;
    const pointers = new Map();
    const grip = () => {
      const [a, b = a] = pointers.values();
      return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
    };
    canvas.onpointerdown = ({ pointerId, x, y }) => {
      pointers.set(pointerId, { x, y });
      canvas.setPointerCapture(pointerId);
    };
    canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => pointers.delete(pointerId);
    canvas.onpointermove = ({ pointerId, x, y }) => {
      if (!pointers.has(pointerId)) return;
      const before = grip();
      pointers.set(pointerId, { x, y });
      const after = grip();
      const [from, to] = [board.cellAt(before), board.cellAt(after)];
      this.x += from.x - to.x;
      this.y += from.y - to.y;
      this.magnify(before.spread > 0 ? after.spread / before.spread : 1, from);
    };
    canvas.ondblclick = (event) => this.magnify(2, board.cellAt(event));
    // The wheel goes on scrolling the page, unless the board is large or it is a touchpad's pinch.
    canvas.onwheel = (event) => {
      const isSpent = event.deltaY > 0 ? this.zoom === 1 : this.most < 4;
      if (isSpent && !event.ctrlKey) return;
      event.preventDefault();
      this.magnify(2 ** (-Math.max(-1, Math.min(1, event.deltaY / (event.ctrlKey ? 40 : 200)))), board.cellAt(event));
    };
  }
}
