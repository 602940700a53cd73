// What commands/tournament/report/html.c writes, and the rounds that it comes to.
//
//   figure, sign   what the games are ranked by, and 1 if more of it is better or else -1
//   seeds          as strings
//   cores, legend  a warning of unequal cores, and what the standings' sums are; each may be empty
//   budgets        [{label, time, work, means}], with each entrant's mean by its index
//   chapters       one for each budget:
//     title, verdicts, rounds (the whole ones), missing (games)
//     tables       the standings and then their breakdowns, as rows of text, heading first
//     entrants     [{index, name, sum, ranks}], in the standings' order; the sum is over all rounds
//     paired       {theirs, isTable, mean, interval}, of the gains, if two sides are compared;
//                  the mean only if they can be tested, and the interval only if not by --sprt
//     boards       [{name, board, rules, theirs, gain, games}]; rules only where they change
//
// A board's games go seed by seed, then by the entrant's index. Each is 0 if it is missing, or
// [figure, milliseconds, moves], and after them for a fault or a crash the verdict, detail and score.

const data = JSON.parse(document.getElementById("data").textContent);
const wantedBudget = new URLSearchParams(location.search).get("budget") - 1;
const budget = wantedBudget in data.chapters ? wantedBudget : data.chapters.length - 1;
const report = data.chapters[budget];
const entrants = [...report.entrants].sort((a, b) => a.index - b.index);
const [FIGURE, MILLISECONDS, MOVES, VERDICT, DETAIL, SCORE] = [0, 1, 2, 3, 4, 5];

const isLegal = (game) => Boolean(game) && (game[VERDICT] ?? "ok") === "ok";
const meritOf = (game) => (isLegal(game) ? data.sign * game[FIGURE] : -Infinity);

const rounds = [];
let rulesInForce;
for (const board of report.boards) {
  rulesInForce = board.rules ??= rulesInForce;
  for (let seed = 0; seed < data.seeds.length; seed++) {
    const games = board.games.slice(seed * entrants.length, (seed + 1) * entrants.length);
    rounds.push({ number: rounds.length, board, seed, games });
  }
}

function nameOfRound({ board, seed }) {
  if (data.seeds.length === 1) return board.name;
  return `${board.name}, seed ${data.seeds[seed]}`;
}

const COLORS = ["#2b8fd0", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#888888", "#b8a800"];
const colorOf = (entrant) => COLORS[entrant.index % COLORS.length];

const numberFormat = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });
const formatted = (number) => numberFormat.format(number);
const withSign = (number) => (number > 0 ? "+" : "") + formatted(number);
const byId = (id) => document.getElementById(id);

// Names only ever enter the page as text, so none can become markup.
function add(parent, tag, text = "", attributes = {}) {
  const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const child = document.createElementNS(space, tag);
  child.textContent = text;
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  return parent.appendChild(child);
}

function addSwatch(parent, entrant) {
  parent.prepend(add(parent, "span", "", { class: "swatch", style: `background: ${colorOf(entrant)}` }));
}
