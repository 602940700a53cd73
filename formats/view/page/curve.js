// The score of each game against the move number, with a cursor.

const CURVE_POINTS = 1000;

function svgElement(parent, tag, attributes) {
  const child = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  return parent.appendChild(child);
}

class Curve {
  constructor(parent, timelines, length) {
    this.length = Math.max(length, 1);
    const series = timelines.map((timeline) => this.sample(timeline));
    const scores = series.flat().map(([, score]) => score);
    this.low = scores.reduce((low, score) => (score < low ? score : low), 0n);
    this.high = scores.reduce((high, score) => (score > high ? score : high), 1n);
    const heightOf = (score) => Number(this.high - score) / Number(this.high - this.low);
    const svg = svgElement(parent, "svg", {
      viewBox: "0 0 1 1",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": timelines[0].countsClicks ? "Blocks left by click" : "Score by move",
    });
    svgElement(svg, "line", { class: "sv-zero", x2: 1, y1: heightOf(0n), y2: heightOf(0n) });
    series.forEach((samples, index) => {
      const points = samples.map(([step, score]) => `${step / this.length},${heightOf(score)}`);
      svgElement(svg, "polyline", { class: `sv-game${index % 4}`, points: points.join(" ") });
    });
    this.cursor = svgElement(svg, "line", { class: "sv-cursor", y2: 1 });
  }

  // Pairs of move and score. A long game keeps a few, and always its last two.
  sample(timeline) {
    const steps = [];
    const stride = Math.ceil(this.length / CURVE_POINTS);
    for (let step = 0; step < timeline.length - 1; step += stride) steps.push(step);
    steps.push(Math.max(timeline.length - 1, 0), timeline.length);
    return steps.map((step) => [step, timeline.heightAt(step)]);
  }

  point(time) {
    this.cursor.setAttribute("transform", `translate(${time / this.length})`);
  }
}
