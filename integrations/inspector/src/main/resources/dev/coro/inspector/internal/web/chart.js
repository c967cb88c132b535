// The chart of the scheduler's time per frame.
import { byId, setText } from "./dom.js";

const FRAMES = 300;
const FRAME_AT_60_HZ = 16667;
const millis = (micros) => (micros / 1000).toFixed(micros < 10000 ? 2 : 0);

/** Returns the least of 1, 2, 4, 10, 20, 40... that is not below the value. */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 4, 10].find((step) => step * power >= value);
}

export function showChart(micros) {
  const sorted = [...micros].sort((a, b) => a - b);
  const worst = sorted.at(-1) ?? 0;
  setText("timing", `median ${millis(sorted[sorted.length >> 1] ?? 0)} ms · worst ${millis(worst)} ms`);

  const canvas = byId("chart");
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);
  const use = (color) => (pen.fillStyle = style.getPropertyValue(color));

  // One hitch must not flatten the rest, so the tallest few bars are cut off.
  const top = roundUp(Math.max(100, 2 * (sorted[Math.floor(sorted.length * 0.85)] ?? 0)));
  const [left, right, ceiling, floor] = [58, width - 12, 16, height - 14];
  const y = (value) => floor - Math.min(value / top, 1) * (floor - ceiling);
  pen.font = `11px ${style.fontFamily}`;
  pen.textAlign = "right";
  for (const level of [0, top / 2, top]) {
    use("--line");
    pen.fillRect(left, Math.round(y(level)), right - left, 1);
    use("--dim");
    pen.fillText(`${level / 1000} ms`, left - 8, y(level) + 4);
  }
  const step = (right - left) / FRAMES;
  micros.forEach((value, i) => {
    use(value > FRAME_AT_60_HZ ? "--bad" : value > top ? "--warn" : "--accent");
    const x = right - (micros.length - i) * step;
    pen.fillRect(Math.floor(x), y(value), Math.ceil(step), floor - y(value));
  });
}
