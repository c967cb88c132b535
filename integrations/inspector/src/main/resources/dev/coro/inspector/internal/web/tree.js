// The coroutines by scope and parent, and by the line that they wait at.
import { byId, counted, element, fill, fold, indented, keyed, number, place, scopeNumber, setText, span, titled, wait } from "./dom.js";

function treeRow({ key, depth, count, scope, coroutine }, view) {
  const row = keyed(key, element("div", "row"));
  const name = indented(depth, span("name"));
  row.append(name);
  if (!scope && !coroutine) {
    row.classList.add("more");
    name.append(span("fold"), `and ${number(count)} more: filter, or pick a line below`);
    return row;
  }
  name.append(fold(row, count === 0 ? null : !view.folded.has(key)));
  if (coroutine) {
    row.classList.add("coroutine");
    row.classList.toggle("chosen", coroutine.id === view.selected);
    row.dataset.id = coroutine.id;
    titled(name, coroutine.name).append(span("label", coroutine.name), span("id", `#${coroutine.id}`));
    row.append(
      wait(coroutine.awaited),
      place(coroutine.place, coroutine.place.method),
      span("figure", coroutine.remaining),
      span("figure dim", number(coroutine.age)),
    );
  } else {
    row.classList.add("scope");
    name.append(span("label", scope.name), scopeNumber(scope.name, scope.id), span("id", counted(count, "coroutine")));
    if (scope.paused) name.append(span("tag", "paused"));
    if (scope.timeScale !== 1) name.append(span("tag", `${+scope.timeScale.toFixed(2)}×`));
  }
  return row;
}

function whyEmpty({ censusFrames, searching, stall }, view) {
  if (censusFrames === 0) return stall || view.ended ? "Coroutines cannot be read now." : "Reading…";
  if (searching && !stall && !view.ended) return "Searching the locals…";
  return view.filter || view.site ? "No coroutine matches." : "No coroutines.";
}

export function showTree(state, view) {
  const { rows, matching, censusFrames } = state;
  fill("tree", rows.map((row) => treeRow(row, view)), whyEmpty(state, view));
  const spread = state.searching ? " so far" : censusFrames > 5 ? ` · read over ${number(censusFrames)} frames` : "";
  const verb = view.filter || view.site ? "matching" : "in all";
  setText("matching", censusFrames === 0 ? "" : `${number(matching)} ${verb}${spread}`);
  byId("site").hidden = !view.site;
  setText("site", `${view.siteName} ×`);
}

export function showSites(state, view) {
  const { sites, siteCount } = state;
  const rows = sites.map(({ key, depth, place: at, awaited, count, oldest, hasCallers }) => {
    const row = keyed(key, element("div", "site", span("figure", number(count))));
    const name = indented(depth, span("name", fold(row, hasCallers ? view.callers.has(key) : null)));
    name.append(place(at, at.method));
    row.append(name, depth === 0 ? wait(awaited) : span("dim", "calls it"));
    row.classList.toggle("chosen", key === view.site);
    row.style.setProperty("--share", `${(100 * count) / sites[0].count}%`);
    row.dataset.name = at.method + at.line;
    return titled(row, `The oldest is ${counted(oldest, "frame")} old.`);
  });
  fill("sites", rows, whyEmpty(state, view));
  const shown = sites.filter((site) => site.depth === 0).length;
  setText("site-count", siteCount ? (shown < siteCount ? `top ${shown} of ` : "") + counted(siteCount, "line") : "");
}
