// The chart of the scheduler's time per frame, and the slider below it that goes back in time.
import { brief, byId, duration, element, number, patch, setText, size, titled } from "./dom.js";

const FRAMES = 600;
const FRAME_AT_60_HZ = 16667;
const [LEFT, RIGHT] = [62, 14];

/** The bars as they are drawn. They stand still under the pointer, so that one can be hit. */
let drawn = { bars: [], last: 0 };

/** Returns the least of 1, 2, 4, 10, 20, 40... that is not below the value. */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 4, 10].find((step) => step * power >= value);
}

const barWidth = () => (byId("chart").clientWidth - LEFT - RIGHT) / FRAMES;
const xOf = (frame) => LEFT + (FRAMES - 1 - (drawn.last - frame)) * barWidth();

/** Returns the frame of the tallest bar near a point, since a bar is too thin to hit. */
export function frameAt(x) {
  const near = drawn.bars.filter(({ frame }) => Math.abs(xOf(frame) + barWidth() / 2 - x) <= 5);
  return near.reduce((best, bar) => (bar.micros > best.micros ? bar : best), near[0])?.frame ?? 0;
}

/** Returns the frame so many bars from another, or the last if that is none. */
export function frameBeside(frame, steps) {
  const index = drawn.bars.findIndex((bar) => bar.frame === frame);
  return (index < 0 ? drawn.bars.at(-1) : drawn.bars[index + steps])?.frame ?? frame;
}

function draw(sorted, reading, view) {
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
  const [ceiling, floor] = [10, height - 9];
  const y = (value) => floor - Math.min(value / top, 1) * (floor - ceiling);
  pen.font = `11px ${style.fontFamily}`;
  pen.textAlign = "right";
  for (const level of [0, top / 2, top]) {
    use("--line");
    pen.fillRect(LEFT, Math.round(y(level)), width - LEFT - RIGHT, 1);
    use("--dim");
    pen.fillText(`${level / 1000} ms`, LEFT - 8, y(level) + 4);
  }
  const column = (frame, from, to) => pen.fillRect(Math.floor(xOf(frame)), from, Math.ceil(barWidth()), to - from);
  for (const { frame, micros } of drawn.bars) {
    pen.globalAlpha = frame > reading.frame ? 0.3 : 1;
    use(micros > FRAME_AT_60_HZ ? "--bad" : micros > top ? "--warn" : "--accent");
    column(frame, Math.min(y(micros), floor - 1), floor);
  }
  pen.globalAlpha = 1;
  use("--good");
  for (const frame of reading.history?.frames ?? []) if (xOf(frame) >= LEFT && frame <= drawn.last) column(frame, floor + 4, floor + 7);
  if (drawn.bars.some(({ frame }) => frame === view.frame)) {
    pen.strokeStyle = use("--text");
    pen.strokeRect(Math.floor(xOf(view.frame)) - 1.5, ceiling - 4.5, Math.ceil(barWidth()) + 3, floor - ceiling + 6);
  }
}

function showHistory({ history, frame }, view) {
  byId("slider").hidden = byId("back").hidden = !history;
  byId("refusal").hidden = !history?.refusal;
  if (!history) return;
  setText("refusal", `No snapshot of frame ${number(history.refusedIn)}: ${brief(history.refusal ?? "")}`);
  setText("history", `${number(history.frames.length)} snapshots · ${size(history.bytes)} of ${size(history.budget)}`);
  byId("back").disabled = !(history.frames[0] < frame);
  if (!view.dragging) Object.assign(byId("rewind"), { min: drawn.last - FRAMES + 1, max: drawn.last, value: frame });
}

export function showChart({ chart, reading }, view) {
  if (!view.pointing || drawn.bars.length === 0 || reading.page.paused) {
    const last = Math.max(chart.frames.at(-1)?.frame ?? 0, reading.frame);
    drawn = { bars: chart.frames.filter(({ frame }) => frame > last - FRAMES), last };
  }
  const sorted = drawn.bars.map((bar) => bar.micros).sort((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1] ?? 0, sorted.at(-1) ?? 0];
  setText("timing", `median ${duration(1000 * median)} · worst ${duration(1000 * worst)}`);
  const hitches = chart.hitches.map(({ frame, micros }) => {
    const chip = titled(element("button", "small bad", duration(1000 * micros)), `Frame ${number(frame)}`);
    chip.value = frame;
    chip.ariaPressed = frame === view.frame;
    return chip;
  });
  patch(byId("hitches"), hitches);
  showHistory(reading, view);
  draw(sorted, reading, view);
}
