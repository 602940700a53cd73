// What tournament/report/html.c writes, and the rounds that it comes to.
//
//   title, seeds, firstSeed, rounds (the whole ones), missing (games)
//   standings   rows of text, heading first
//   entrants    [{index, name, total, ranks}], in the standings' order
//   paired      {description, theirs, isTable, mean, interval}, if two sides are compared
//   boards      [{name, board, rules, theirs, difference, games}]; rules only where they change
//
// A board's games go seed by seed, then by the entrant's index. Each is 0 if it is missing, or
// [score, milliseconds, moves], with a verdict and its detail after them for a fault.

const report = JSON.parse(document.getElementById("data").textContent);
const entrants = [...report.entrants].sort((a, b) => a.index - b.index);
const [SCORE, MILLISECONDS, MOVES, VERDICT, DETAIL] = [0, 1, 2, 3, 4];

const isLegal = (game) => Boolean(game) && !game[VERDICT];
const scoreOf = (game) => (isLegal(game) ? Number(game[SCORE]) : -Infinity);

const rounds = [];
let rulesInForce;
for (const board of report.boards) {
  rulesInForce = board.rules ??= rulesInForce;
  for (let seed = 0; seed < report.seeds; seed++) {
    const games = board.games.slice(seed * entrants.length, (seed + 1) * entrants.length);
    rounds.push({ number: rounds.length, board, seed, games });
  }
}

function nameOfRound({ board, seed }) {
  if (report.seeds === 1) return board.name;
  return `${board.name}, seed ${BigInt(report.firstSeed) + BigInt(seed)}`;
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
