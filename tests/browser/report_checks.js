// Appended by test_report.sh to a report of two entrants on 60 boards, with one game missing, one illegal
// and one on 999 cores.

const all = (selector) => [...document.querySelectorAll(selector)];
const column = (index) => all("#boards tbody tr").map((row) => row.cells[index].textContent);

function same(actual, wanted) {
  if (String(actual) !== String(wanted)) throw new Error(`${actual}, not ${wanted}`);
}

function follow(link) {
  location.hash = link.getAttribute("href");
  onhashchange();
}

const checks = {
  namesStayText() {
    same(all("b").length, 0);
    same(all("#boards th")[1].textContent, "<\/script><b>");
  },

  unequalCoresAreNamed() {
    same([byId("cores").hidden, byId("cores").textContent.endsWith("On 999 cores: <\/script><b> (1 game).")], [false, true]);
  },

  chartsAreDrawn() {
    same(all("#charts svg").length, 4);
    same(/NaN|Infinity|undefined/.test(byId("charts").innerHTML), false);
  },

  pagesTurn() {
    same(column(0).length, 50);
    byId("next").click();
    same([column(0).length, column(0)[0], byId("next").disabled], [10, "6x6x3-51", true]);
  },

  theFaultAndTheMissingGameAreFound() {
    byId("faults").click();
    same(column(0), ["6x6x3-59", "6x6x3-60"]);
    follow(all("#boards a.fault")[0]);
    all(".sv-end")[0].click();
    const [, score, move] = byId("replay-note").textContent.match(/scores (\S+): move (\d+)/);
    same([all(".sv-score")[0].textContent, all(".sv-total")[0].textContent], [score, `of ${score}`]);
    same(all(".sv-caption")[0].textContent.startsWith(`Move ${move} is illegal`), true);
    same(byId("missing").hidden, false);
    byId("faults").click();
  },

  columnsSort() {
    all("#boards th button")[1].click();
    const scores = column(1).map((text) => Number(text.replace(",", "")));
    same(scores, [...scores].sort((a, b) => b - a));
  },

  eachScoreOpensAReplayThatComesToIt() {
    for (const link of all("#boards a[href^='#game']").slice(0, 6)) {
      follow(link);
      same([byId("replay").open, all(".sv-total")[0].textContent], [true, `of ${link.textContent}`]);
    }
  },

  aBoardOpensTwoGames() {
    follow(all("#boards a[href^='#round']")[0]);
    same(all(".sv-panel").length, 2);
  },
};

const failures = Object.entries(checks).flatMap(([name, check]) => {
  try {
    check();
    return [];
  } catch (error) {
    return [`${name}: ${error.message}`];
  }
});
document.body.textContent = `verdict: ${failures.join("; ") || "passed"}`;
