// The summary, and the replays that addresses such as #game-12 and #round-3 open.

function showWords(id, words) {
  byId(id).hidden = !words;
  byId(id).textContent = words.trim();
}

function showSummary() {
  document.title = `samebot: ${report.title}`;
  byId("title").textContent = report.title;
  byId("missing").hidden = report.missing === 0;
  byId("missing").textContent =
    `Missing games: ${formatted(report.missing)}. ` +
    `The standings cover ${formatted(report.rounds)} of ${formatted(rounds.length)} rounds.`;
  showWords("cores", data.cores);
  showWords("paired", report.verdicts);
  showWords("legend", data.legend);
  byId("budgets").hidden = data.budgets.length === 1;
  data.budgets.forEach(({ label }, index) => {
    add(byId("budgets"), "a", label, { href: `?budget=${index + 1}`, "aria-current": index === budget });
  });
}

function fillTable(table, [heading, ...lines]) {
  const top = add(add(table, "thead"), "tr");
  const body = add(table, "tbody");
  for (const text of heading) add(top, "th", text);
  for (const line of lines) {
    const row = add(body, "tr");
    for (const text of line) add(row, "td", text);
  }
  return [...body.rows];
}

function showStandings() {
  const [standings, ...breakdowns] = report.tables;
  fillTable(byId("standings"), standings).forEach((row, place) => addSwatch(row.cells[0], report.entrants[place]));
  if (breakdowns.length > 0) add(byId("breakdowns"), "h2", `${entrants.length > 1 ? "Relative" : "Mean"} ${data.figure} by kind of board`);
  for (const rows of breakdowns) fillTable(add(add(byId("breakdowns"), "div", "", { class: "wide" }), "table"), rows);
}

// The round that the address names, and the entrants whose games to show.
function addressedGames() {
  const [, kind, digits] = location.hash.match(/^#(game|round)-(\d+)$/) ?? [];
  const round = rounds[kind === "game" ? Math.floor(digits / entrants.length) : Number(digits)];
  if (!round) return { shown: [] };
  const played = entrants.filter(({ index }) => round.games[index]);
  if (kind === "game") return { round, shown: played.filter(({ index }) => index === digits % entrants.length) };
  played.sort((a, b) => meritOf(round.games[b.index]) - meritOf(round.games[a.index]) || 0);
  return { round, shown: played.slice(0, 2) };
}

function noteOn(name, game) {
  if (!isLegal(game)) return `${name}: ${game[VERDICT]}, which scores ${formatted(BigInt(game[SCORE]))}: ${game[DETAIL]}`;
  const crash = game[DETAIL] ? `, and then crashed: ${game[DETAIL]}` : "";
  return `${name} answered after ${(game[MILLISECONDS] / 1000).toFixed(3)} s${crash}`;
}

function replayOf(name, game) {
  return { name, moves: game[MOVES], fault: isLegal(game) ? null : { verdict: game[VERDICT], score: game[SCORE] } };
}

let viewer;

function showReplay() {
  const { round, shown } = addressedGames();
  viewer?.destroy();
  viewer = null;
  if (shown.length === 0) return byId("replay").close();
  const { board, rules } = round.board;
  const games = shown.map(({ name, index }) => replayOf(name, round.games[index]));
  byId("replay-title").textContent = nameOfRound(round);
  byId("replay-note").textContent = shown.map(({ name, index }) => noteOn(name, round.games[index])).join(" · ");
  if (!byId("replay").open) byId("replay").showModal();
  viewer = samebotViewer(byId("replay-viewer"), { board, rules, games });
}

showSummary();
showStandings();
showCharts();
showBoards();
showReplay();
onhashchange = showReplay;
// An empty fragment would scroll to the top; this one names nothing.
byId("replay").onclose = () => viewer && location.replace("#-");
