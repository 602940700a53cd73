// The charts, as SVG whose size does not grow with the number of games.

const WIDTH = Math.min(520, Math.max(document.documentElement.clientWidth - 30, 300)); // so that text keeps its size
const ROW = 24;
const LABELS = 134; // room for an entrant's name
const PLOT = { left: 56, right: WIDTH - 8, top: 8, bottom: 190 };
const shortFormat = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 4 });

function addChart(caption, height) {
  const figure = add(byId("charts"), "figure");
  add(figure, "figcaption", caption);
  return add(figure, "svg", "", { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": caption });
}

const scale = (low, high, from, to) => (value) => from + ((value - low) / (high - low || 1)) * (to - from);

// The nearest of 1, 2, 5, 10, 20 and so on that is at least `least`.
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least || 1));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least);
}

function ticks(low, high) {
  const step = roundStep((high - low) / (WIDTH > 400 ? 6 : 4));
  const first = Math.ceil(low / step);
  const count = Math.min(Math.floor(high / step) - first + 1, 8);
  return Array.from({ length: count }, (_, i) => (first + i) * step);
}

function addVerticalAxis(svg, low, high) {
  const y = scale(low, high, PLOT.bottom, PLOT.top);
  for (const tick of ticks(low, high)) {
    add(svg, "line", "", { class: "grid", x1: PLOT.left, x2: PLOT.right, y1: y(tick), y2: y(tick) });
    add(svg, "text", shortFormat.format(tick), { x: PLOT.left - 6, y: y(tick), "text-anchor": "end" });
  }
  return y;
}

function addFootLabel(svg, x, text, anchor = "middle") {
  add(svg, "text", text, { x, y: PLOT.bottom + 14, "text-anchor": anchor });
}

function addRowLabel(svg, row, { name }) {
  const letters = [...name];
  const text = letters.length > 19 ? `${letters.slice(0, 6).join("")}…${letters.slice(-12).join("")}` : name;
  add(add(svg, "text", text, { x: LABELS - 8, y: (row + 0.5) * ROW, "text-anchor": "end" }), "title", name);
}

function addBar(svg, row, from, to, attributes) {
  const place = { x: Math.min(from, to), width: Math.abs(to - from), y: row * ROW + 3, height: ROW - 6 };
  return add(svg, "rect", "", { ...place, ...attributes });
}

function chartMeanScores() {
  const svg = addChart(`Mean ${data.figure}`, entrants.length * ROW);
  const means = report.entrants.map((entrant) => entrant.sum / report.rounds);
  const x = scale(Math.min(0, ...means), Math.max(0, ...means), LABELS, WIDTH - 90);
  report.entrants.forEach((entrant, row) => {
    addRowLabel(svg, row, entrant);
    addBar(svg, row, x(0), x(means[row]), { fill: colorOf(entrant) });
    add(svg, "text", formatted(means[row]), { x: x(Math.max(0, means[row])) + 6, y: (row + 0.5) * ROW });
  });
  add(svg, "line", "", { class: "mark", x1: x(0), x2: x(0), y1: 0, y2: entrants.length * ROW });
}

function chartRanks() {
  const svg = addChart("Share of rounds at each rank", entrants.length * ROW);
  const x = scale(0, report.rounds, LABELS, PLOT.right);
  report.entrants.forEach((entrant, row) => {
    let before = 0;
    addRowLabel(svg, row, entrant);
    entrant.ranks.forEach((count, rank) => {
      if (count === 0) return;
      const [from, to] = [x(before), x((before += count))];
      const shade = { fill: COLORS[0], "fill-opacity": 0.85 - (0.75 * rank) / (entrants.length - 1) };
      add(addBar(svg, row, from, to - 1, shade), "title", `rank ${rank + 1} in ${formatted(count)} rounds`);
      const middle = { x: (from + to) / 2, y: (row + 0.5) * ROW, "text-anchor": "middle" };
      if (to - from > 16) add(svg, "text", rank + 1, middle);
    });
  });
}

// Faults are left out: they score so low that they would flatten the rest.
function chartSpread() {
  const POINTS = 200;
  const whole = rounds.filter((round) => round.games.every(Boolean));
  const legalScores = ({ index }) => whole.map((round) => data.sign * meritOf(round.games[index])).filter(Number.isFinite);
  const curves = entrants
    .map((entrant) => ({ entrant, scores: Float64Array.from(legalScores(entrant)).sort() }))
    .filter(({ scores }) => scores.length > 1);
  if (curves.length === 0) return;
  const svg = addChart(`Legal games by ${data.figure}, lowest to highest`, PLOT.bottom + 24);
  const ends = curves.flatMap(({ scores }) => [scores[0], scores.at(-1)]);
  const y = addVerticalAxis(svg, Math.min(...ends), Math.max(...ends));
  for (const { entrant, scores } of curves) {
    const count = Math.min(scores.length, POINTS);
    const x = scale(0, count - 1, PLOT.left, PLOT.right);
    const at = (i) => scores[Math.round((i * (scores.length - 1)) / (count - 1))];
    const points = Array.from({ length: count }, (_, i) => `${x(i)},${y(at(i))}`).join(" ");
    const line = { points, fill: "none", stroke: colorOf(entrant), "stroke-width": 2 };
    add(add(svg, "polyline", "", line), "title", entrant.name);
  }
  addFootLabel(svg, PLOT.left, "lowest", "start");
  addFootLabel(svg, (PLOT.left + PLOT.right) / 2, "median");
  addFootLabel(svg, PLOT.right, "highest", "end");
}

function chartGains({ mean, interval }) {
  const svg = addChart(`Boards by gain in percent, with the mean${interval ? " and its interval" : ""}`, PLOT.bottom + 24);
  const values = Float64Array.from(report.boards.flatMap((board) => board.gain ?? [])).sort();
  const [lower, upper] = interval ?? [mean, mean];
  const [least, most] = [Math.min(values[0], lower, 0), Math.max(values.at(-1), upper, 0)];
  const step = roundStep((most - least) / Math.min(40, 8 + Math.sqrt(values.length) * 2));
  const first = Math.floor(least / step);
  const bins = new Array(Math.floor(most / step) - first + 1).fill(0);
  for (const value of values) bins[Math.floor(value / step) - first]++;
  const [low, high] = [first * step, (first + bins.length) * step];
  const x = scale(low, high, PLOT.left, PLOT.right);
  const y = addVerticalAxis(svg, 0, Math.max(...bins) * 1.15);
  bins.forEach((count, bin) => {
    const from = low + bin * step;
    const bar = { x: x(from), width: x(from + step) - x(from) - 1, y: y(count), height: y(0) - y(count) };
    const fill = from < 0 ? COLORS[1] : COLORS[0];
    add(add(svg, "rect", "", { ...bar, fill }), "title", `${formatted(count)} from ${withSign(from)}`);
  });
  for (const tick of ticks(low, high)) addFootLabel(svg, x(tick), shortFormat.format(tick));
  add(svg, "line", "", { class: "mark", x1: x(0), x2: x(0), y1: PLOT.top, y2: PLOT.bottom, "stroke-dasharray": 3 });
  const level = PLOT.top + 6;
  add(svg, "line", "", { class: "mark", x1: x(lower), x2: x(upper), y1: level, y2: level, "stroke-width": 2 });
  add(svg, "circle", "", { cx: x(mean), cy: level, r: 3.5, fill: "currentColor" });
}

// The axis is logarithmic if the budgets rise in work, or in time. Otherwise they are evenly spaced.
function chartBudgets() {
  const isOfWork = data.budgets.every(({ work }) => work > 0);
  const sizes = data.budgets.map(({ time, work }) => Math.log(isOfWork ? work : time));
  const isRising = sizes.every((size, i) => i === 0 || size > sizes[i - 1]);
  const places = isRising ? sizes : sizes.map((_, i) => i);
  const svg = addChart(`Mean ${data.figure} by budget`, PLOT.bottom + 24);
  const means = data.budgets.flatMap(({ means }) => means);
  const [low, high] = [Math.min(...means), Math.max(...means)];
  const y = addVerticalAxis(svg, low - (high - low) / 20, high + (high - low) / 20);
  const x = scale(places[0], places.at(-1), PLOT.left + 12, PLOT.right - 12);
  let free = 0;
  data.budgets.forEach(({ label, work }, i) => {
    if (x(places[i]) < free) return;
    addFootLabel(svg, x(places[i]), work > 0 ? shortFormat.format(work) : label);
    free = x(places[i]) + 44;
  });
  const legend = add(svg.parentNode, "p", "", { class: "legend" });
  for (const entrant of entrants) {
    const points = data.budgets.map(({ means }, i) => [x(places[i]), y(means[entrant.index])]);
    add(svg, "polyline", "", { points: points.join(" "), fill: "none", stroke: colorOf(entrant), "stroke-width": 2 });
    for (const [cx, cy] of points) add(svg, "circle", "", { cx, cy, r: 3, fill: colorOf(entrant) });
    addSwatch(add(legend, "span", entrant.name), entrant);
  }
}

function showCharts() {
  if (data.budgets.length > 1 && data.budgets[0].means.length > 0) chartBudgets();
  if (report.rounds > 0) chartMeanScores();
  if (report.rounds > 0 && entrants.length > 1) chartRanks();
  chartSpread();
  if (report.paired?.mean !== undefined) chartGains(report.paired);
}
