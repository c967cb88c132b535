// Shows the header, and ties the panels' controls to the session.
import { frameAt, frameBeside, showChart } from "./chart.js";
import { showCosts } from "./costs.js";
import { showDetails } from "./details.js";
import { byId, element, number, onRows, setText } from "./dom.js";
import { command, notify, poll, redraw, send, start, view } from "./session.js";
import { showSites, showTree } from "./tree.js";
import { showFailures, showStall } from "./trouble.js";

let shown = null;

function statusOf({ reading, stall }) {
  if (view.ended) return [view.ended === "closed" ? "Closed" : "Exited", "bad"];
  if (stall) return [stall.inFrame ? "Hung" : "No frames", "bad"];
  if (!reading) return ["Connecting", "bad"];
  if (view.isPast) return [`Paused, ${number(reading.history.frames.at(-1) - reading.frame)} back`, "warn"];
  if (reading.game.paused) return [reading.page.paused ? "Paused, and by the game" : "Paused by the game", "warn"];
  return reading.page.paused ? ["Paused", "warn"] : ["Running", "good"];
}

function showScale(scale) {
  const list = byId("scale");
  if (![...list.options].some((option) => +option.value === scale)) {
    list.append(Object.assign(element("option", "", `${scale}×`), { value: scale }));
  }
  // Only a change is shown, or a list that the user has open would jump back.
  if (scale !== shown?.page.scale) list.value = scale;
}

function show(state) {
  const { reading } = state;
  view.isPast = reading?.history?.frames.at(-1) > reading?.frame;
  const [status, tone] = statusOf(state);
  setText("status", status);
  byId("status").className = tone;
  for (const id of ["controls", "rewind", "profile"]) byId(id).disabled = tone === "bad";
  document.body.classList.toggle("stale", tone === "bad");
  for (const panel of [showStall, showTree, showSites, showDetails, showCosts, showFailures]) panel(state, view);
  if (!reading) return;
  setText("pause", reading.page.paused ? "Resume" : "Pause");
  setText("live", number(reading.live));
  setText("frame", number(reading.frame));
  setText("time", `${reading.time.toFixed(2)} s`);
  showScale(reading.page.scale);
  showChart(state, view);
  shown = reading;
}

function change(values) {
  Object.assign(view, values);
  poll();
  return true;
}

function setMember(set, key, isMember) {
  set[isMember ? "add" : "delete"](key);
  poll();
}

const select = ({ id }) => id && change(+id === view.selected ? {} : { selected: +id, described: new Map() });

async function actOnValue(action, row) {
  if (action === "describe") {
    const described = view.described;
    const { status, text } = await send(`describe?${new URLSearchParams({ id: view.selected, path: row.key })}`);
    if (status === 200) described.set(row.key, { frame: shown.frame, answer: text });
    else notify(text, status === 503);
  } else {
    view.values.set(row.path, row[action]);
  }
  poll();
}

/** Follows the slider with one request at a time, so that a slow rewind builds up no queue. */
async function drag() {
  if (view.dragging) return;
  view.dragging = true;
  for (let sent = null; sent !== byId("rewind").value; ) {
    sent = byId("rewind").value;
    await command(`rewind?frame=${Math.max(0, sent)}`);
  }
  view.dragging = false;
}

/** Makes a handler that turns the left and right arrow keys into a step of -1 or 1. */
const onArrows = (move) => (event) => {
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!steps) return;
  event.preventDefault();
  move(steps);
};

onRows("tree", { pick: select, setOpen: ({ key }, open) => setMember(view.folded, key, !open) });
onRows("sites", {
  pick: ({ key, name }) => change({ site: key === view.site ? "" : key, siteName: name }),
  setOpen: ({ key }, open) => setMember(view.callers, key, open),
});
onRows("details", {
  setOpen: ({ key }, open) => {
    if (open) view.values.set(key, 0);
    else view.values.delete(key);
    poll();
  },
  act: actOnValue,
});
onRows("costs", { pick: select });
onRows("failures", { setOpen: ({ key }, open) => setMember(view.traces, key, open) });
byId("site").onclick = () => change({ site: "" });
byId("filter").oninput = (event) => change({ filter: event.target.value });
byId("by").onclick = (event) => event.target.value && change({ by: event.target.value });
byId("one-frame").onclick = () => change({ frame: 0 });
byId("hitches").onclick = (event) => event.target.value && change({ frame: +event.target.value });
byId("chart").onpointerdown = (event) => change({ frame: frameAt(event.offsetX) });
byId("chart").onpointerenter = () => (view.pointing = true);
byId("chart").onpointerleave = () => (view.pointing = false);
byId("chart").onkeydown = onArrows((steps) => change({ frame: frameBeside(view.frame, steps) }));
byId("rewind").oninput = drag;
byId("rewind").onkeydown = onArrows((steps) => byId(steps < 0 ? "back" : "step").click());
byId("profile").onchange = (event) => command(`profile?value=${event.target.checked}`);
byId("pause").onclick = () => command(shown.page.paused ? "resume" : "pause");
byId("back").onclick = () => command("back");
byId("step").onclick = () => command("step");
byId("scale").onchange = (event) => command(`scale?value=${event.target.value}`);
byId("stop").onclick = () => command(`stop?id=${view.selected}`, 404); // it has ended, as was wanted
byId("notice").onclick = () => notify("");
window.onresize = redraw;
start(show);
