// Appended to a replay page by test_replay.sh, which sets `expected` to what samebot says of the
// games. Frames come from a fake clock, so nothing depends on the machine's speed.

let waiting = null;
let now = 0;
performance.now = () => now;
window.requestAnimationFrame = (callback) => ((waiting = callback), 1);
window.cancelAnimationFrame = () => (waiting = null);

function runFrames(count) {
  for (; count > 0 && waiting; count--) {
    const callback = waiting;
    waiting = null;
    callback((now += 20));
  }
}

const find = (name) => document.querySelector(`.sv-${name}`);
const texts = (name) => [...document.querySelectorAll(`.sv-${name}`)].map((node) => node.textContent);
const picture = () => find("board").toDataURL();
const moveShown = () => find("slider").valueAsNumber;
const lastMove = Number(find("slider").max);

function press(key) {
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

function slideTo(move) {
  find("slider").value = move;
  find("slider").dispatchEvent(new Event("input"));
}

function same(actual, wanted) {
  if (String(actual) !== String(wanted)) throw new Error(`${actual}`.slice(0, 80) + `, not ${wanted}`.slice(0, 80));
}

const checks = {
  namesStayText() {
    same(texts("name"), expected.names);
    same(document.querySelectorAll("main img").length, 0);
  },

  finalScoresAreTheVerifiedOnes() {
    press("End");
    same(texts("score").map((score) => score.replaceAll(",", "")), expected.scores);
    same(document.querySelectorAll(".sv-curve polyline").length, expected.scores.length);
  },

  zoomShowsAPartAndFitAllAgain() {
    press("Home");
    const whole = picture();
    press("z");
    same(picture() === whole, viewer.lens.most === 1);
    find("zoom").lastChild.click();
    same(picture(), whole);
  },

  theControlsDoNotOverlap() {
    const boxes = [...document.querySelectorAll(".sv-controls :is(button, select), .sv-counter, .sv-slider, .sv-board")]
      .map((node) => node.getBoundingClientRect())
      .filter(({ width }) => width > 0);
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    same(boxes.filter((a) => a.right > innerWidth || boxes.some((b) => overlap(a, b))).length, 0);
  },

  aMoveLooksTheSameFromEitherSide() {
    const middle = lastMove >> 1;
    slideTo(middle - 1);
    press("ArrowRight");
    runFrames(100);
    const forward = picture();
    press("End");
    slideTo(middle + 1);
    find("back").click();
    runFrames(100);
    same(moveShown(), middle);
    same(picture(), forward);
  },

  blocksMoveBetweenPositions() {
    const pictures = new Set([picture()]);
    find("next").click();
    for (let i = 0; i < 3; i++) {
      runFrames(8);
      pictures.add(picture());
    }
    same(pictures.size >= 3, true);
    same(moveShown(), 1);
  },

  playPausesAndStopsAtTheEnd() {
    slideTo(lastMove - 3);
    find("speed").selectedIndex = 0;
    press("+");
    press(" ");
    same(find("play").textContent, "Pause");
    runFrames(30);
    find("play").click();
    runFrames(100);
    same(moveShown(), lastMove - 1);
    press(" ");
    runFrames(100);
    same([moveShown(), find("play").textContent, waiting], [lastMove, "Play", null]);
  },

  nothingOverflowsOrIsFetched() {
    same(document.documentElement.scrollWidth <= innerWidth, true);
    same(performance.getEntriesByType("resource").length, 0);
  },
};

const failures = Object.entries(checks).flatMap(([name, check]) => {
  try {
    press("Home");
    check();
    return [];
  } catch (error) {
    return [`${name}: ${error.message}`];
  }
});
document.body.textContent = `verdict: ${failures.join("; ") || "passed"}`;
