// Polls the server while the page is visible, and sends the user's commands.
import { showChart } from "./chart.js";
import { byId, number, setText } from "./dom.js";
import { showDetails, showFailures, showSites, showStall, showTree } from "./panels.js";

const POLL_MILLIS = 250;
const view = { filter: "", site: "", folded: new Set(), selected: 0 };
let paused = false;
let latestPoll = 0;
let timer;

function setStatus(text, tone) {
  setText("status", text);
  byId("status").className = tone;
  byId("controls").disabled = tone === "bad";
  document.body.classList.toggle("stale", tone === "bad");
}

function show(state) {
  const { reading, stall } = state;
  if (stall) setStatus(stall.inFrame ? "Hung" : "No frames", "bad");
  else if (reading?.game.paused) setStatus("Paused by the game", "warn");
  else if (reading?.page.paused) setStatus("Paused", "warn");
  else setStatus("Running", "good");
  showStall(stall);
  showTree(state, view);
  showSites(state, view);
  showDetails(state, view);
  if (!reading) return;
  paused = reading.page.paused;
  setText("pause", paused ? "Resume" : "Pause");
  setText("live", number(reading.live));
  setText("frame", number(reading.frame));
  setText("time", `${reading.time.toFixed(2)} s`);
  if (document.activeElement !== byId("scale")) byId("scale").value = reading.page.scale;
  showChart(reading.frameMicros);
  showFailures(reading);
}

async function request(path, method) {
  const response = await fetch(path, { method });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** Asks for the state now. The answer to an earlier question is dropped. */
async function poll() {
  clearTimeout(timer);
  const thisPoll = ++latestPoll;
  if (document.hidden) return;
  const began = performance.now();
  const query = new URLSearchParams({ ...view, folded: [...view.folded].join() });
  const state = await request(`state?${query}`, "GET").then((response) => response.json()).catch(() => null);
  if (thisPoll !== latestPoll) return;
  // A large game is asked less often, which leaves the processor to it.
  timer = setTimeout(poll, state ? Math.max(POLL_MILLIS, Math.min(3 * (performance.now() - began), 1000)) : 2000);
  if (state) {
    show(state);
  } else {
    setStatus("Disconnected", "bad");
    showStall(null);
  }
}

async function command(path) {
  const problem = await request(path, "POST").then(() => "", (error) => error.message);
  setText("notice", problem);
  byId("notice").hidden = !problem;
  poll();
}

function change(values) {
  Object.assign(view, values);
  poll();
}

/** Acts on the press, since a live row may have moved by the release. */
function onPick(id, selector, pick) {
  const handle = (event) => {
    const row = event.target.closest(selector);
    if (row) pick(row.dataset, event.target);
  };
  byId(id).onpointerdown = (event) => event.button === 0 && handle(event);
  byId(id).onkeydown = (event) => {
    const next = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
    if (event.key === "Enter") handle(event);
    if (next) {
      event.target[next]?.focus();
      event.preventDefault();
    }
  };
}

onPick("tree", "[data-key]", ({ key, id }, target) => {
  if (id && !(target.matches(".fold") && target.textContent)) view.selected = Number(id);
  else if (!view.folded.delete(key)) view.folded.add(key);
  poll();
});
onPick("sites", "[data-site]", ({ site }) => change({ site: site === view.site ? "" : site }));
byId("site").onclick = () => change({ site: "" });
byId("filter").oninput = (event) => change({ filter: event.target.value });
byId("pause").onclick = () => command(paused ? "resume" : "pause");
byId("step").onclick = () => command("step");
byId("scale").onchange = (event) => command(`scale?value=${event.target.value}`);
byId("stop").onclick = () => command(`stop?id=${view.selected}`);
byId("notice").onclick = () => (byId("notice").hidden = true);
document.onvisibilitychange = poll;
poll();
