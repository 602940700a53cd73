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

  // Takes the largest size that fits in the given CSS pixels.
  fit(roomWidth, roomHeight) {
    const { canvas, width, height } = this;
    const room = Math.min(roomWidth / width, roomHeight / height, LARGEST_TILE);
    const dots = room * devicePixelRatio;
    const side = (dots >= 2 ? Math.floor(dots) : dots) / devicePixelRatio;
    this.size = room >= SMALLEST_TILE ? Math.floor(dots) : 1;
    canvas.width = width * this.size;
    canvas.height = height * this.size;
    canvas.style.width = `${width * side}px`;
    canvas.style.height = `${height * side}px`;
    canvas.style.imageRendering = dots >= 1 ? "pixelated" : "auto";
    this.tiles = [];
    this.image = this.size === 1 ? this.pen.createImageData(width, height) : null;
  }

  // As `phase` goes from 0 to 1 the group fades, the blocks above it fall, and columns close.
  draw(position, group, phase) {
    for (const at of group) this.marked[at] = 1;
    if (this.image) this.drawPixels(position, phase);
    else this.drawTiles(position, phase);
    if (!this.image && phase === 0) this.outline(group);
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
    const pixels = new Uint32Array(this.image.data.buffer).fill(0);
    this.eachBlock(position, phase, (color, x, y, going) => {
      pixels[Math.round(y) * this.width + Math.round(x)] = going ? WHITE_PIXEL : PIXELS[color];
    });
    this.pen.putImageData(this.image, 0, 0);
  }

  drawTiles(position, phase) {
    const { pen, size } = this;
    const shrink = size * progress(phase, 0, 0.3);
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.eachBlock(position, phase, (color, x, y, going) => {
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
