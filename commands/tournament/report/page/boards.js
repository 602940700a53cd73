// The table of rounds: searched, sorted, and shown a page at a time.

const PAGE_ROWS = 50;
const listing = { rounds, page: 0, column: null, direction: 1 };

function addGameCell(row, round, index) {
  const game = round.games[index];
  const cell = add(row, "td");
  if (!game) return add(cell, "span", "missing", { class: "quiet" });
  const href = `#game-${round.number * entrants.length + index}`;
  if (!isLegal(game)) return add(cell, "a", game[VERDICT], { href, class: "fault", title: game[DETAIL] });
  const won = entrants.length > 1 && round.games.every((rival) => meritOf(rival) <= meritOf(game));
  return add(cell, "a", formatted(BigInt(game[FIGURE])), { href, class: won ? "winner" : "" });
}

function numberColumn(name, valueOf, format) {
  const show = (row, round) => add(row, "td", valueOf(round) === undefined ? "" : format(valueOf(round)));
  return { name, key: (round) => valueOf(round) ?? -Infinity, show };
}

function differenceIn({ games, board }) {
  const theirs = report.paired.isTable ? board.theirs : games[1]?.[FIGURE];
  return games[0] && theirs !== undefined ? games[0][FIGURE] - theirs : undefined;
}

const columns = [
  {
    name: "board",
    key: (round) => -round.number,
    show: (row, round) => add(add(row, "td"), "a", nameOfRound(round), { href: `#round-${round.number}` }),
  },
  ...entrants.map(({ name, index }) => ({
    name,
    key: (round) => meritOf(round.games[index]),
    show: (row, round) => addGameCell(row, round, index),
  })),
];
if (report.paired?.isTable) columns.push(numberColumn(report.paired.theirs, (round) => round.board.theirs, formatted));
if (report.paired) columns.push(numberColumn("difference", differenceIn, withSign));
if (report.paired) columns.push(numberColumn("gain on the board", (round) => round.board.gain, (gain) => `${withSign(gain)}%`));

function showPage(page) {
  const { length } = listing.rounds;
  const body = byId("boards").tBodies[0];
  const shown = listing.rounds.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
  const last = page * PAGE_ROWS + shown.length;
  listing.page = page;
  body.replaceChildren();
  for (const round of shown) {
    const row = add(body, "tr");
    for (const column of columns) column.show(row, round);
  }
  const range = `${formatted(page * PAGE_ROWS + 1)}–${formatted(last)} of ${formatted(length)}`;
  byId("range").textContent = length > 0 ? range : "none";
  byId("previous").disabled = page === 0;
  byId("next").disabled = last >= length;
}

function relist() {
  const wanted = byId("search").value.toLowerCase();
  const onlyFaults = byId("faults").checked;
  const { column, direction } = listing;
  listing.rounds = rounds.filter(
    (round) => round.board.name.toLowerCase().includes(wanted) && !(onlyFaults && round.games.every(isLegal)),
  );
  if (column) {
    const keys = rounds.map(column.key);
    listing.rounds.sort((a, b) => direction * (keys[a.number] - keys[b.number]) || 0);
  }
  showPage(0);
}

function sortBy(column, heading) {
  listing.direction = listing.column === column ? -listing.direction : -1;
  listing.column = column;
  for (const cell of heading.parentNode.cells) cell.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", listing.direction < 0 ? "descending" : "ascending");
  relist();
}

function showBoards() {
  const row = add(add(byId("boards"), "thead"), "tr");
  for (const column of columns) {
    const heading = add(row, "th");
    add(heading, "button", column.name).onclick = () => sortBy(column, heading);
  }
  add(byId("boards"), "tbody");
  byId("search").oninput = byId("faults").onchange = relist;
  byId("previous").onclick = () => showPage(listing.page - 1);
  byId("next").onclick = () => showPage(listing.page + 1);
  relist();
}
