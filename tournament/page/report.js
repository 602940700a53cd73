// The summary, and the replays that addresses such as #game-12 and #round-3 open.

function showSummary() {
  document.title = `samebot: ${report.title}`;
  byId("title").textContent = report.title;
  byId("missing").hidden = report.missing === 0;
  byId("missing").textContent =
    `Missing games: ${formatted(report.missing)}. ` +
    `The standings cover ${formatted(report.rounds)} of ${formatted(rounds.length)} rounds.`;
  byId("paired").hidden = !report.paired;
  byId("paired").textContent = report.paired?.description.trim();
}

function showStandings() {
  const [heading, ...lines] = report.standings;
  const top = add(add(byId("standings"), "thead"), "tr");
  const body = add(byId("standings"), "tbody");
  for (const text of heading) add(top, "th", text);
  lines.forEach((line, place) => {
    const row = add(body, "tr");
    for (const text of line) add(row, "td", text);
    const style = `background: ${colorOf(report.entrants[place])}`;
    row.cells[0].prepend(add(row.cells[0], "span", "", { class: "swatch", style }));
  });
}

// The round that the address names, and the entrants whose games to show.
function addressedGames() {
  const [, kind, digits] = location.hash.match(/^#(game|round)-(\d+)$/) ?? [];
  const round = rounds[kind === "game" ? Math.floor(digits / entrants.length) : Number(digits)];
  if (!round) return { shown: [] };
  const played = entrants.filter(({ index }) => round.games[index]);
  if (kind === "game") return { round, shown: played.filter(({ index }) => index === digits % entrants.length) };
  played.sort((a, b) => scoreOf(round.games[b.index]) - scoreOf(round.games[a.index]) || 0);
  return { round, shown: played.slice(0, 2) };
}

function noteOn(name, game) {
  if (!game[VERDICT]) return `${name} answered after ${(game[MILLISECONDS] / 1000).toFixed(3)} s`;
  return `${name}: ${game[VERDICT]}, which scores ${formatted(BigInt(game[SCORE]))}: ${game[DETAIL]}`;
}

let viewer;

function showReplay() {
  const { round, shown } = addressedGames();
  viewer?.destroy();
  viewer = null;
  if (shown.length === 0) return byId("replay").close();
  const { board, rules } = round.board;
  const games = shown.map(({ name, index }) => ({ name, moves: round.games[index][MOVES] }));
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
