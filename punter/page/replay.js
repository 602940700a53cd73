// Draws `game`, which punter/match/report.c writes. Each of its moves is the mover's score and then the
// rivers that it took.

const PALETTE = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#332288", "#999933"];
const colorOf = (punter) => PALETTE[punter] ?? `hsl(${punter * 137.5} 80% ${punter % 2 ? 32 : 56}%)`;
const [canvas, slider, curves] = ["map", "slider", "curves"].map((id) => document.getElementById(id));
const places = placesOf(game);
const { moves, punters } = game;
const view = { zoom: 1, x: 0, y: 0 };

function scoreAt(punter, step) {
  if (step === moves.length) return punters[punter].score;
  return step > punter ? moves[step - 1 - ((step - 1 - punter) % punters.length)][0] : 0;
}

const scaleOfMap = () => 0.94 * Math.min(canvas.clientWidth, canvas.clientHeight) * view.zoom;

function drawMap(step) {
  const pen = canvas.getContext("2d");
  const scale = scaleOfMap();
  const width = Math.min(5, Math.max(1.2, scale / Math.sqrt(game.rivers.length) / 6));
  Object.assign(canvas, { width: canvas.clientWidth * devicePixelRatio, height: canvas.clientHeight * devicePixelRatio });
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, canvas.width / 2, canvas.height / 2);
  const at = (site) => [(places[site][0] - view.x) * scale, (places[site][1] - view.y) * scale];
  const stroke = (rivers, strokeStyle, lineWidth, dashes = []) => {
    pen.beginPath();
    for (const [a, b] of rivers) pen.moveTo(...at(a)), pen.lineTo(...at(b));
    Object.assign(pen, { strokeStyle, lineWidth }).setLineDash(dashes);
    pen.stroke();
  };
  const taken = new Set();
  const [owned, shared] = [punters.map(() => []), punters.map(() => [])];
  moves.slice(0, step).forEach(([, ...rivers], turn) => {
    for (const river of rivers) (taken.has(river) ? shared : owned)[turn % punters.length].push(game.rivers[river]), taken.add(river);
  });
  stroke(game.rivers, "#d0d0d0", width / 2);
  owned.forEach((rivers, punter) => stroke(rivers, colorOf(punter), width));
  shared.forEach((rivers, punter) => stroke(rivers, colorOf(punter), width * 1.6, [width * 1.5, width * 1.5]));
  Object.assign(pen, { strokeStyle: "#000", fillStyle: "#fff", lineWidth: 2 }).setLineDash([]);
  for (const mine of game.mines) {
    pen.beginPath();
    pen.arc(...at(mine), width + 3, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
}

function addLine(stroke, points) {
  const line = document.createElementNS(curves.namespaceURI, "polyline");
  line.setAttribute("points", points.join(" "));
  line.style.stroke = stroke;
  return curves.appendChild(line);
}

// Returns the cursor.
function drawCurves() {
  const steps = Array.from({ length: 501 }, (_, i) => Math.round((i * moves.length) / 500));
  const series = punters.map((_, punter) => steps.map((step) => scoreAt(punter, step)));
  const high = Math.max(1, ...series.map((scores) => Math.max(...scores)));
  const low = Math.min(...series.map((scores) => Math.min(0, ...scores)));
  series.forEach((scores, punter) => addLine(colorOf(punter), scores.map((score, i) => [i / 500, 0.01 + (0.98 * (high - score)) / (high - low)])));
  document.getElementById("top").textContent = `Score by move, up to ${high.toLocaleString("en-US")}`;
  return addLine("#888", [[0, 0], [0, 1]]);
}

const cursor = drawCurves();
const scoreCells = punters.map(({ command, faults }, punter) => {
  const row = document.querySelector("table").insertRow();
  const name = Object.assign(row.insertCell(), { textContent: `${punter}: ${command}`, title: command });
  name.style.borderColor = colorOf(punter);
  row.insertCell().textContent = faults > 0 ? `faults: ${faults}` : "";
  return row.insertCell();
});

function show() {
  const step = slider.valueAsNumber;
  drawMap(step);
  cursor.setAttribute("transform", `translate(${step / (moves.length || 1)})`);
  scoreCells.forEach((cell, punter) => (cell.textContent = scoreAt(punter, step).toLocaleString("en-US")));
  document.getElementById("counter").textContent = `Move ${step} of ${moves.length}`;
}

function zoomBy(factor) {
  view.zoom = Math.min(Math.max(view.zoom * factor, 1), 256);
  if (view.zoom === 1) view.x = view.y = 0;
  show();
}

let timer = null;
function toggle() {
  if (!timer && slider.valueAsNumber === moves.length) slider.value = 0;
  const advance = () => {
    slider.valueAsNumber += Math.ceil(moves.length / 300);
    if (slider.valueAsNumber === moves.length) toggle();
    show();
  };
  timer = timer ? clearInterval(timer) : setInterval(advance, 100);
  document.getElementById("play").textContent = timer ? "Pause" : "Play";
}

let grip = null;
canvas.onpointerdown = (event) => (grip = event);
canvas.onpointermove = (event) => {
  if (event.buttons !== 1 || event.pointerId !== grip?.pointerId) return;
  view.x -= (event.x - grip.x) / scaleOfMap();
  view.y -= (event.y - grip.y) / scaleOfMap();
  grip = event;
  show();
};
canvas.onwheel = (event) => (event.preventDefault(), zoomBy(event.deltaY < 0 ? 1.25 : 0.8));
document.getElementById("in").onclick = () => zoomBy(2);
document.getElementById("out").onclick = () => zoomBy(0.5);
document.getElementById("play").onclick = toggle;
document.title = document.querySelector("h1").textContent = game.title;
Object.assign(slider, { max: moves.length, value: moves.length, oninput: show });
onresize = show;
show();
