// Talks to the server: polls while the page is visible, and sends the user's commands.
import { byId, setText } from "./dom.js";

const POLL_MILLIS = 250;

/** What the user has chosen, and what the page knows beyond the server's state. */
export const view = {
  filter: "",
  site: "",
  siteName: "",
  folded: new Set(),
  callers: new Set(),
  selected: 0,
  values: new Map(),
  described: new Map(),
  traces: new Set(),
  by: "coroutine",
  frame: 0,
  pointing: false,
  dragging: false,
  isPast: false,
  ended: "",
};

let state = { reading: null, stall: null, failures: { total: 0, groups: [] }, censusFrames: 0, rows: [], sites: [] };
let show;
let readAt = 0;
let latestPoll = 0;
let timer;
let awaitsEnd = false;
let gaveWay = false;
let noticeOfStall = false;

export const redraw = () => show({ ...state, age: (performance.now() - readAt) / 1000 });

function query() {
  const { filter, site, selected, by, frame } = view;
  const values = [...view.values].map((page) => page.join(":"));
  return new URLSearchParams({ filter, site, selected, by, frame, values, folded: [...view.folded], callers: [...view.callers] });
}

export function notify(text, ofStall = false) {
  setText("notice", text);
  byId("notice").hidden = !text;
  noticeOfStall = ofStall;
}

/** Waits for the program's last news. The server answers null if other tabs have taken its room. */
async function awaitEnd() {
  if (awaitsEnd || gaveWay) return;
  awaitsEnd = true;
  const news = await fetch("end").then((response) => response.json()).catch(() => undefined);
  awaitsEnd = false;
  gaveWay = news === null;
  if (!news) return;
  state = { ...state, failures: news.failures, stall: state.stall?.inFrame ? state.stall : news.stall };
  view.ended = news.reason;
  notify("");
  redraw();
}

/** Asks for the state now. The answer to an earlier question is dropped. */
export async function poll() {
  clearTimeout(timer);
  const thisPoll = ++latestPoll;
  const isOver = () => view.ended && view.ended !== "lost";
  if (document.hidden) return;
  const began = performance.now();
  const response = isOver() ? null : await fetch(`view?${query()}`).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (thisPoll !== latestPoll) return;
  // A large game is asked less often, which leaves the processor to it.
  timer = setTimeout(poll, text ? Math.max(POLL_MILLIS, Math.min(3 * (performance.now() - began), 1000)) : 1000);
  if (!text || isOver()) {
    view.ended ||= "lost";
  } else if (!response.ok) {
    notify(text);
  } else {
    state = JSON.parse(text);
    readAt = performance.now() - 1000 * state.age;
    view.ended = "";
    if (noticeOfStall && !state.stall && state.age < 1) notify("");
    awaitEnd();
  }
  redraw();
}

/** Sends a command, and returns the status and the text of its answer. */
export async function send(path) {
  const response = await fetch(path, { method: "POST" }).catch(() => null);
  return { status: response?.status ?? 0, text: response ? (await response.text()).trimEnd() : "" };
}

/** Sends a command, and tells the user whatever there is to say of it. */
export async function command(path, expected = 0) {
  const { status, text } = await send(path);
  notify(text === "Done." || status === expected ? "" : text, status === 503);
  await poll();
}

export function start(showState) {
  show = showState;
  document.onvisibilitychange = () => {
    gaveWay = false;
    poll();
  };
  poll();
}
