// The replay viewer: the games of one board side by side, under one set of controls.

const SPEEDS = [1, 2, 4, 8, 30, 100, 300, 1000, 3000, 10000]; // moves a second
const FASTEST_ANIMATED = 8;
const STEP_SPEED = 3;
const ROOM_FOR_CONTROLS = 340; // CSS pixels of the window's height
const HEADINGS = 70; // and more for each board that stands below another

// Text only ever enters the page as text, so a game's name cannot become markup.
function element(parent, tag, className, text = "") {
  const child = document.createElement(tag);
  child.className = className;
  child.textContent = text;
  return parent.appendChild(child);
}

const grouped = (number) => number.toLocaleString("en-US");
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
const signed = (number) => (number < 0 ? "" : "+") + grouped(number);

// One game: its name, its score, its board and what happens next.
class Panel {
  constructor(parent, index, { name, fault }, timeline) {
    this.timeline = timeline;
    this.fault = fault;
    this.root = element(parent, "figure", "sv-panel");
    const heading = element(this.root, "div", "sv-heading");
    element(heading, "span", `sv-name sv-game${index % 4}`, name).title = name;
    this.score = element(heading, "strong", "sv-score");
    this.showsClicks = timeline.countsClicks && !fault;
    const total = this.showsClicks ? counted(timeline.length, "click") : grouped(timeline.total);
    element(heading, "span", "sv-total", `of ${total}`);
    const { width, height } = timeline.position;
    const canvas = element(this.root, "canvas", "sv-board");
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", `The board of ${name}`);
    this.board = new BoardView(canvas, width, height);
    this.caption = element(this.root, "figcaption", "sv-caption");
  }

  describe(step) {
    const { length, left, scores, ending, illegal, countsClicks } = this.timeline;
    const move = `(${this.timeline.move(step)})`;
    if (step < length) {
      const gain = signed(scores[step + 1] - scores[step]);
      const size = grouped(left[step] - left[step + 1]);
      const taking = `takes ${size} of ${grouped(left[step])} blocks`;
      return countsClicks ? `Click ${step + 1}, the outlined group, ${taking}` : `${move} ${taking} for ${gain}`;
    }
    if (this.fault?.verdict === "illegal") return `Move ${step + 1} is illegal, which forfeits the game`;
    if (this.fault) return `Forfeit at move ${step + 1}: ${this.fault.verdict}`;
    if (illegal) return `Move ${step + 1}, ${move}, is illegal`;
    const rest = left[step] === 0 ? "Cleared" : `${grouped(left[step])} left`;
    if (countsClicks) return `${rest} after ${counted(length, "click")}`;
    return `${rest} after ${counted(length, "move")}${ending ? `: ${signed(ending)}` : ""}`;
  }

  // Moves the lens to the group that goes next, if that is out of view.
  follow(step, lens) {
    const { timeline, board } = this;
    if (step >= timeline.length) return;
    const [x, y] = timeline.move(step);
    if (!board.shows(x, board.height - 1 - y)) Object.assign(lens, { x: x + 0.5, y: board.height - y - 0.5 });
  }

  show(step, phase) {
    const { timeline } = this;
    const reached = Math.min(step, timeline.length);
    const group = timeline.seek(reached);
    this.board.draw(timeline.position, group, phase);
    this.score.textContent = grouped(this.showsClicks ? reached : timeline.scoreAt(reached));
    this.caption.textContent = this.describe(reached);
  }
}

// `time` counts moves, fractions included, and glides toward `target` at `pace`.
class Viewer {
  constructor(container, { board, rules, games }) {
    this.root = element(container, "div", "sv");
    this.root.tabIndex = 0;
    this.row = element(this.root, "div", "sv-panels");
    const timelines = games.map((game) => new Timeline(board, rules, game.moves, game.fault));
    this.panels = timelines.map((line, index) => new Panel(this.row, index, games[index], line));
    this.lens = new Lens(() => this.show());
    for (const panel of this.panels) this.lens.attach(panel.board);
    this.length = Math.max(...timelines.map((timeline) => timeline.length));
    this.time = this.target = this.frame = this.followed = 0;
    this.playing = false;
    this.noun = rules.countsClicks ? "Click" : "Move";
    this.addCurve(timelines);
    this.addControls();
    this.root.addEventListener("keydown", (event) => this.onKey(event));
    this.resize = () => this.fit();
    this.observer = new ResizeObserver(() => requestAnimationFrame(this.resize));
    this.observer.observe(container);
    addEventListener("resize", this.resize);
    this.fit();
    this.root.focus({ preventScroll: true });
  }

  addCurve(timelines) {
    const chart = element(this.root, "div", "sv-curve");
    this.curve = new Curve(chart, timelines, this.length);
    element(chart, "span", "sv-high", grouped(this.curve.high));
    element(chart, "span", "sv-low", grouped(this.curve.low));
    chart.onpointerdown = chart.onpointermove = (event) => {
      const { left, width } = chart.getBoundingClientRect();
      if (event.buttons === 1) this.seek(((event.clientX - left) / width) * this.length);
      if (event.type === "pointerdown") chart.setPointerCapture(event.pointerId);
    };
  }

  addControls() {
    this.slider = element(this.root, "input", "sv-slider");
    Object.assign(this.slider, { type: "range", max: this.length, ariaLabel: "Move" });
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    const bar = element(this.root, "div", "sv-controls");
    const button = (label, onclick) =>
      Object.assign(element(bar, "button", `sv-${label.toLowerCase()}`, label), { onclick });
    button("Start", () => this.seek(0));
    button("Back", () => this.step(-1));
    this.playButton = button("Play", () => this.toggle());
    button("Next", () => this.step(1));
    button("End", () => this.seek(this.length));
    this.speed = element(bar, "select", "sv-speed");
    this.speed.ariaLabel = "Speed";
    for (const speed of SPEEDS) element(this.speed, "option", "", `${grouped(speed)} moves/s`);
    // Unless the reader says otherwise, a game of any length takes under a minute.
    this.speed.selectedIndex = Math.max(1, SPEEDS.findIndex((speed) => 60 * speed >= this.length));
    this.zoom = element(bar, "span", "sv-zoom");
    for (const [text, ariaLabel, factor] of [["−", "Zoom out", 0.5], ["+", "Zoom in", 2], ["Fit", "Show the whole board", 0]]) {
      const onclick = () => this.lens.magnify(factor);
      Object.assign(element(this.zoom, "button", "", text), { ariaLabel, title: ariaLabel, onclick });
    }
    this.counter = element(bar, "span", "sv-counter");
    const keys = "Space plays · ← → step · PgUp PgDn jump · Home End · + − speed · Z X zoom";
    element(this.root, "p", "sv-keys", keys);
  }

  onKey(event) {
    const jump = Math.ceil(this.length / 10);
    const faster = (by) => {
      const index = this.speed.selectedIndex + by;
      if (index in SPEEDS) this.speed.selectedIndex = index;
    };
    const action = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      PageUp: () => this.seek(this.time - jump),
      PageDown: () => this.seek(this.time + jump),
      Home: () => this.seek(0),
      End: () => this.seek(this.length),
      "+": () => faster(1),
      "=": () => faster(1),
      "-": () => faster(-1),
      z: () => this.lens.magnify(2),
      x: () => this.lens.magnify(0.5),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target === this.speed && event.key === " ") return;
    event.preventDefault();
    action();
  }

  fit() {
    const gap = 24;
    const across = this.row.clientWidth >= 260 * this.panels.length ? this.panels.length : 1;
    const down = this.panels.length / across;
    this.room = {
      width: Math.max((this.row.clientWidth - gap * (across - 1)) / across, 100),
      height: Math.max((innerHeight - ROOM_FOR_CONTROLS - HEADINGS * (down - 1)) / down, 170),
    };
    this.lens.most = LARGEST_TILE / this.panels[0].board.sideToFit(this.room);
    this.zoom.hidden = this.lens.most < 1.5;
    this.lens.magnify(1);
  }

  clamp(step) {
    return Math.min(this.length, Math.max(0, Math.round(step)));
  }

  seek(step) {
    this.time = this.clamp(step);
    this.glide(this.time, false);
  }

  step(by) {
    // A step that is still under way completes at once, so that a held key keeps up.
    this.time = this.playing ? Math.floor(this.time) : this.target;
    this.glide(this.clamp(this.time + by), false);
  }

  toggle() {
    if (this.playing) return this.glide(Math.ceil(this.time), false);
    if (this.time >= this.length) this.time = 0;
    this.glide(this.length, true);
  }

  pace() {
    return this.playing ? SPEEDS[this.speed.selectedIndex] : STEP_SPEED;
  }

  glide(target, playing) {
    this.target = target;
    this.playing = playing;
    cancelAnimationFrame(this.frame);
    this.tick(performance.now(), 0);
  }

  tick(now, seconds) {
    const reach = this.pace() * seconds;
    const distance = this.target - this.time;
    this.time = Math.abs(distance) <= reach ? this.target : this.time + Math.sign(distance) * reach;
    if (this.time === this.target) {
      this.playing = false;
    } else {
      // The cap keeps a tab that was hidden from leaping ahead.
      const next = (later) => this.tick(later, Math.min(Math.max(later - now, 0), 250) / 1000);
      this.frame = requestAnimationFrame(next);
    }
    this.show();
  }

  show() {
    const step = Math.floor(this.time);
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const phase = calm || this.pace() > FASTEST_ANIMATED ? 0 : this.time - step;
    if (step !== this.followed) this.panels[0].follow(step, this.lens);
    this.followed = step;
    this.root.classList.toggle("sv-zoomed", this.lens.zoom > 1);
    for (const panel of this.panels) {
      panel.board.frame(this.room, this.lens);
      panel.show(step, phase);
    }
    this.curve.point(this.time);
    this.slider.value = step;
    this.counter.textContent = `${this.noun} ${grouped(step)} of ${grouped(this.length)}`;
    this.playButton.textContent = this.playing ? "Pause" : "Play";
  }

  destroy() {
    cancelAnimationFrame(this.frame);
    this.observer.disconnect();
    removeEventListener("resize", this.resize);
    this.root.remove();
  }
}

// The one entry point; formats/view/replay.h describes `replay`. The result has seek(move) and destroy().
window.samebotViewer = (container, replay) => new Viewer(container, replay);
