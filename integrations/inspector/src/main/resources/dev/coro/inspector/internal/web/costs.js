// Who has taken the time: of the frame that is chosen, or of the last ones.
import { byId, counted, duration, element, fill, keyed, number, place, scopeNumber, setText, size, span, titled } from "./dom.js";

function costRow({ kind, id, name, scope, scopeId, place: at, nanos, bytes, runs, worstNanos }, costs, view) {
  const who = span("name");
  if (name) who.append(span("label", name));
  if (id) who.append(span("id", `#${id}`));
  if (kind === "scope") who.append(scopeNumber(name, scopeId));
  if (kind === "behaviour" && scopeId) who.append(name.includes(`${scope}.`) ? scopeNumber(scope, scopeId) : span("id label", `in ${scope}`));
  if (kind !== "coroutine" && kind !== "scope") who.append(span("tag", kind));
  if (at) who.append(place(at, at.method));
  const row = element(
    "div",
    "cost",
    titled(who, [name, scope && `in ${scope}`, at?.full].filter(Boolean).join("\n")),
    span(nanos > 1e9 / 60 ? "figure bad" : "figure", duration(nanos)),
    span("figure dim", size(bytes)),
    span("figure dim", runs.toLocaleString("en-US", { maximumFractionDigits: runs < 10 ? 2 : 0 })),
    span("figure dim", duration(worstNanos)),
  );
  row.style.setProperty("--share", `${Math.min(100, (100 * nanos) / costs.nanos)}%`);
  if (id) {
    keyed(id, row).dataset.id = id;
    row.tabIndex = 0;
    row.classList.toggle("chosen", id === view.selected);
  }
  return row;
}

function whyEmpty({ reading, costs }, view) {
  if (!reading) return "Nothing has been profiled.";
  if (!costs) return "That frame is no longer kept.";
  if (costs.frames > 0) return "None of the program's code has run.";
  return view.frame ? "That frame was not profiled." : reading.profiling ? "No frame has been profiled yet." : "Profiling is off.";
}

export function showCosts(state, view) {
  const { costs, reading } = state;
  for (const tab of byId("by").children) tab.ariaPressed = tab.value === view.by;
  byId("one-frame").hidden = !view.frame;
  setText("one-frame", `Frame ${number(view.frame)} ×`);
  byId("profile").checked = reading?.profiling ?? false;
  // A frame that is being studied stays on the page when the inspector lets go of it.
  if (!costs && view.frame && byId("costs").dataset.shows === `${view.frame} ${view.by}`) return;
  byId("costs").dataset.shows = `${view.frame} ${view.by}`;
  fill("costs", costs?.rows.map((row) => costRow(row, costs, view)) ?? [], whyEmpty(state, view));
  const period = view.frame ? `Frame ${number(view.frame)}` : `Mean of ${counted(costs?.frames ?? 0, "frame")}`;
  setText("cost-summary", costs?.frames ? `${period}: ${duration(costs.nanos)}${costs.sampled ? " · light runs are sampled" : ""}` : "");
}
