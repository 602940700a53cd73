// Draws a position on a canvas, at any moment of a move.

const SMALLEST_TILE = 8; // in CSS pixels; below it a block is a plain square of pixels
const LARGEST_TILE = 56;
const WHITE_PIXEL = 0xffffffff;

// How far `phase` is through its part of the move, from 0 to 1.
function progress(phase, from, to) {
  return Math.min(1, Math.max(0, (phase - from) / (to - from)));
}

class BoardView {
  constructor(canvas, width, height) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
    this.width = width;
    this.height = height;
    this.marked = new Uint8Array(width * height);
  }

  // The side of a block, in CSS pixels, at which the whole board fits in the room.
  sideToFit(room) {
    return Math.min(room.width / this.width, room.height / this.height, LARGEST_TILE);
  }

  // Shows as much as the room holds around the lens's center, which it keeps on the board.
  frame(room, lens) {
    const { canvas, width, height } = this;
    const dots = this.sideToFit(room) * lens.zoom * devicePixelRatio;
    const size = dots >= 2 ? Math.floor(dots) : dots;
    const across = Math.max(1, Math.floor(Math.min(width * size, room.width * devicePixelRatio)));
    const down = Math.max(1, Math.floor(Math.min(height * size, room.height * devicePixelRatio)));
    if (size !== this.size) this.tiles = [];
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    Object.assign(canvas.style, { width: `${across / devicePixelRatio}px`, height: `${down / devicePixelRatio}px` });
    lens.confine(across / size, down / size, width, height);
    this.size = size;
    this.left = Math.round(lens.x * size - across / 2);
    this.top = Math.round(lens.y * size - down / 2);
  }

  // The cell under a point of the window, from the top left, with its fractions.
  cellAt({ x, y }) {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((x - box.left) * devicePixelRatio + this.left) / this.size,
      y: ((y - box.top) * devicePixelRatio + this.top) / this.size,
    };
  }

  // Whether any of a cell, counted from the top left, is in view.
  shows(x, y) {
    const [left, top] = [x * this.size - this.left, y * this.size - this.top];
    return left > -this.size && top > -this.size && left < this.canvas.width && top < this.canvas.height;
  }

  // As `phase` goes from 0 to 1 the group fades, the blocks above it fall, and columns close.
  draw(position, group, phase) {
    const { pen, canvas } = this;
    const hasTiles = this.size >= SMALLEST_TILE * devicePixelRatio;
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.translate(-this.left, -this.top);
    for (const at of group) this.marked[at] = 1;
    if (hasTiles) this.drawTiles(position, phase);
    else this.drawPixels(position, phase);
    if (hasTiles && phase === 0) this.outline(group);
    for (const at of group) this.marked[at] = 0;
  }

  // Calls `paint` for each block that shows, with its place in cells from the top left.
  eachBlock({ cells, columns }, phase, paint) {
    const { width, height, marked } = this;
    const fall = progress(phase, 0.3, 0.8) ** 2;
    const slide = progress(phase, 0.75, 1) * { left: -1, right: 1, stay: 0 }[columns];
    for (let passed = 0, closed = 0; passed < width; passed++) {
      const x = columns === "right" ? width - 1 - passed : passed;
      let holes = 0;
      let y = 0;
      for (let at = x * height; y < height && cells[at]; at++, y++) {
        const going = marked[at];
        if (!going) paint(cells[at], x + closed * slide, height - 1 - y + holes * fall, false);
        else if (phase < 0.3) paint(cells[at], x, height - 1 - y, true);
        holes += going;
      }
      if (holes === y) closed++;
    }
  }

  drawPixels(position, phase) {
    const { pen, width, height, size } = this;
    this.sheet ??= Object.assign(document.createElement("canvas"), { width, height });
    this.image ??= pen.createImageData(width, height);
    const pixels = new Uint32Array(this.image.data.buffer).fill(0);
    this.eachBlock(position, phase, (color, x, y, going) => {
      pixels[Math.round(y) * width + Math.round(x)] = going ? WHITE_PIXEL : PIXELS[color];
    });
    this.sheet.getContext("2d").putImageData(this.image, 0, 0);
    pen.imageSmoothingEnabled = size < 1;
    pen.drawImage(this.sheet, 0, 0, width * size, height * size);
  }

  drawTiles(position, phase) {
    const { pen, size } = this;
    const shrink = size * progress(phase, 0, 0.3);
    this.eachBlock(position, phase, (color, x, y, going) => {
      if (!this.shows(x, y)) return;
      const tile = (this.tiles[color] ??= makeTile(color, size));
      const less = going ? shrink : 0;
      const [left, top] = [Math.round(x * size + less / 2), Math.round(y * size + less / 2)];
      pen.drawImage(tile, left, top, size - less, size - less);
    });
  }

  outline(group) {
    const { pen, size, height, marked } = this;
    const edge = (x, y, across, up) => {
      pen.moveTo(x * size, (height - y) * size);
      pen.lineTo((x + across) * size, (height - y - up) * size);
    };
    pen.beginPath();
    for (const at of group) {
      const [x, y] = [Math.floor(at / height), at % height];
      if (y === 0 || !marked[at - 1]) edge(x, y, 1, 0);
      if (y === height - 1 || !marked[at + 1]) edge(x, y + 1, 1, 0);
      if (!marked[at - height]) edge(x, y, 0, 1);
      if (!marked[at + height]) edge(x + 1, y, 0, 1);
    }
    pen.lineCap = "round";
    for (const [color, share] of [["#000", 0.24], ["#fff", 0.11]]) {
      pen.strokeStyle = color;
      pen.lineWidth = size * share;
      pen.stroke();
    }
  }
}
