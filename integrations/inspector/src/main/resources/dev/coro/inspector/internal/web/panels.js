// Shows the state that the server sends, one function a panel.
import { byId, counted, element, number, patch, setText, span, titled } from "./dom.js";

/** Splits "game.Boss.attack(Boss.java:12)" into "Boss.attack" and "Boss.java:12". */
export function parsePlace(place) {
  const [, method, line] = /([^./]+\.[^.]+)\(([^()]*)\)$/.exec(place ?? "") ?? [];
  return { method: method?.replace(/lambda\$(.+)\$\d+$/, "$1 λ") ?? "(in coro)", line: line ?? "" };
}

function wait(awaited) {
  const kind = /^(scaled|real) time/.test(awaited) ? "time" : /^(the |frames|a fixed|its )/.test(awaited) ? "frame" : "";
  return titled(span(`wait ${kind}`, awaited || "running"), awaited);
}

function treeRow({ key, depth, count, scope, coroutine }, view) {
  const fold = span("fold", count === 0 || !(scope || coroutine) ? "" : view.folded.has(key) ? "▸" : "▾");
  const name = span("name", fold);
  name.style.setProperty("--depth", depth);
  const row = element("div", "row", name);
  if (coroutine) {
    const place = coroutine.calls[0]?.place ?? "";
    row.classList.add("coroutine");
    row.classList.toggle("chosen", coroutine.id === view.selected);
    row.dataset.id = coroutine.id;
    titled(name, coroutine.name).append(span("label", coroutine.name), span("id", `#${coroutine.id}`));
    row.append(
      wait(coroutine.awaited),
      titled(span("code dim", parsePlace(place).line), place),
      span("figure", coroutine.remaining),
      span("figure dim", number(coroutine.age)),
    );
  } else if (scope) {
    row.classList.add("scope");
    const label = scope.name === "Scope" ? `Scope ${scope.id}` : scope.name.replace(/.*\.(.*\$(?=\D))?/, "");
    titled(name, scope.name).append(label, span("id", counted(count, "coroutine")));
    if (scope.paused) name.append(span("tag", "paused"));
    if (scope.timeScale !== 1) name.append(span("tag", `${+scope.timeScale.toFixed(2)}×`));
  } else {
    row.classList.add("more");
    name.append(`and ${number(count)} more: filter, or pick a place below`);
    return row;
  }
  row.dataset.key = key;
  row.tabIndex = 0;
  return row;
}

export function showTree({ rows, matching, censusFrames }, view) {
  patch(byId("tree"), rows.map((row) => treeRow(row, view)));
  const spread = censusFrames > 5 ? ` · read over ${number(censusFrames)} frames` : "";
  const verb = view.filter || view.site ? "matching" : "in all";
  setText("matching", censusFrames === 0 ? "reading…" : `${number(matching)} ${verb}${spread}`);
  byId("site").hidden = !view.site;
  setText("site", `${parsePlace(view.site).line || "in coro"} ×`);
}

export function showSites({ sites, siteCount }, view) {
  const rows = sites.map(({ key, place, awaited, count, oldest }) => {
    const { method, line } = parsePlace(place);
    const where = span("code", method, span("dim", line.replace(/^[^:]*/, "")));
    const row = element("div", "site", span("figure", number(count)), where, wait(awaited));
    row.classList.toggle("chosen", key === view.site);
    row.style.setProperty("--share", `${(100 * count) / sites[0].count}%`);
    row.dataset.site = key;
    row.tabIndex = 0;
    return titled(row, `${place ?? method}\nThe oldest is ${counted(oldest, "frame")} old.`);
  });
  patch(byId("sites"), rows);
  setText("site-count", (sites.length < siteCount ? `top ${sites.length} of ` : "") + counted(siteCount, "place"));
}

const definitions = (className, pairs) =>
  element("dl", className, ...pairs.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]));

export function showDetails({ reading, stall }, view) {
  const coroutine = reading?.selected?.id === view.selected ? reading.selected : null;
  byId("stop").hidden = !coroutine;
  byId("stop").disabled = stall !== null;
  setText("selected-name", coroutine?.name ?? "");
  if (!coroutine) {
    const why = stall ? "cannot be read until frames go on" : "has ended";
    patch(byId("details"), view.selected ? [element("p", "call dim", `Coroutine #${view.selected} ${why}.`)] : []);
    return;
  }
  const facts = [
    ["Id", `#${coroutine.id}${coroutine.parent ? `, forked by #${coroutine.parent}` : ""}`],
    ["Waits for", span("", wait(coroutine.awaited), coroutine.paused ? span("tag", "paused") : "")],
    ["Left", coroutine.remaining],
    ["Age", counted(coroutine.age, "frame")],
  ].filter(([, value]) => value);
  const calls = coroutine.calls.map(({ place, locals }) => {
    const { method, line } = parsePlace(place);
    const heading = titled(element("div", "", element("b", "", method), span("dim", line)), place);
    return element("div", "call code", heading, definitions("locals", Object.entries(locals)));
  });
  patch(byId("details"), [definitions("facts", facts), ...calls]);
}

/** Adds only new failures, so that an opened trace stays open, and stays. */
export function showFailures({ failures, failureCount }) {
  const list = byId("failures");
  const newest = Number(list.firstChild?.dataset.id ?? 0);
  for (const { id, frame, coroutine, trace } of failures.filter((each) => each.id > newest).reverse()) {
    const headline = trace.split("\n", 1)[0].replace(/^(\w+\.)+/, "");
    const summary = element("summary", "", coroutine ?? "a callback", span("bad", headline));
    const item = element("details", "", summary, element("div", "trace", `In frame ${number(frame)}: ${trace}`));
    item.dataset.id = id;
    list.prepend(item);
  }
  for (const item of [...list.children].slice(failures.length)) if (!item.open) item.remove();
  setText("failure-count", failureCount ? `${number(failureCount)} in all` : "");
}

export function showStall(stall) {
  byId("stall").hidden = !stall;
  if (!stall) return;
  const seconds = `${Math.round(stall.seconds)} s`;
  byId("stall").className = stall.inFrame ? "bad" : "warn";
  setText("stall-title", stall.inFrame ? `The game hangs: this frame has run for ${seconds}` : `No frame for ${seconds}`);
  const cause = stall.inFrame
    ? "A coroutine or callback neither waits nor returns, or stands at a breakpoint."
    : "The program does not tick its scheduler.";
  setText("stall-text", stall.thread === null ? cause : `${cause} Thread "${stall.thread}" is here:`);
  const isLibrary = (line) => /^(\S*\/)?(java\.|jdk\.|dev\.coro\.([A-Z]|internal\.))/.test(line);
  const lines = stall.stack
    .filter((line) => !/LambdaForm\$|\$coro\$|\$\$Lambda/.test(line))
    .map((line) => line.replace(/^app\/\/|@[^/]*/, ""));
  patch(byId("stall-stack"), lines.map((line) => element("div", isLibrary(line) ? "dim" : "", `at ${line}`)));
}
