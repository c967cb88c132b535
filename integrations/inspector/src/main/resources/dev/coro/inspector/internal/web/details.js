// The selected coroutine: its calls, and their values as far as they are unfolded.
import { button, byId, counted, element, fill, fold, indented, keyed, number, place, setText, span, titled, wait } from "./dom.js";

function valueRows({ path, depth, name, type, text, size, from, shown }, view) {
  const row = keyed(path, indented(depth, element("div", "value")));
  const kind = type ? "dim" : text.startsWith('"') ? "text" : text === "null" ? "dim" : "";
  const content = span("", span("local", name), type && span("type", type), span(kind, text));
  row.append(fold(row, size === 0 ? null : from >= 0), content);
  if (type) row.append(button("describe", "toString", "Run its toString once, in the game"));
  const rows = [row];
  const note = (key, ...children) => keyed(`${path} ${key}`, indented(depth + 1, element("div", "note", ...children)));
  if (view.described.has(path)) {
    const { frame, answer } = view.described.get(path);
    rows.push(note("text", span("text", answer), span("id", `toString in frame ${number(frame)}`)));
  }
  if (from >= 0 && shown < size) {
    const [earlier, later] = [button("earlier", "‹", "Earlier"), button("later", "›", "Later")];
    earlier.disabled = from === 0;
    later.disabled = from + shown >= size;
    const pager = note("pages", earlier, later, span("dim", `${number(from + 1)} to ${number(from + shown)} of ${number(size)}`));
    Object.assign(pager.dataset, { path, earlier: Math.max(0, from - 1), later: from + shown });
    rows.push(pager);
  }
  return rows;
}

const block = (key, heading, values, view) =>
  keyed(key, element("div", "call code", element("div", "heading", ...heading), ...values.flatMap((value) => valueRows(value, view))));

export function showDetails({ reading, stall }, view) {
  const coroutine = reading?.selected?.id === view.selected ? reading.selected : null;
  const isStale = Boolean(stall || view.ended);
  byId("stop").hidden = !coroutine;
  byId("stop").disabled = isStale;
  setText("selected-name", coroutine?.name ?? "");
  if (!coroutine) {
    const why = isStale ? "cannot be read now" : view.isPast ? "is not live in this frame" : "has ended";
    fill("details", [], view.selected ? `Coroutine #${view.selected} ${why}.` : "Select a coroutine to see its calls and locals.");
    return;
  }
  const facts = [
    ["Id", `#${coroutine.id}${coroutine.parent ? `, forked by #${coroutine.parent}` : ""}, in ${coroutine.scope}`],
    ["Waits for", span("", wait(coroutine.awaited), coroutine.paused ? span("tag", "paused") : "")],
    ["Left", coroutine.remaining],
    ["Age", counted(coroutine.age, "frame")],
  ].filter(([, value]) => value);
  const parts = [element("dl", "facts", ...facts.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]))];
  if (coroutine.tested.length > 0) parts.push(block("tested", [element("b", "", "The condition captures")], coroutine.tested, view));
  for (const { key, place: at, locals } of coroutine.calls) {
    parts.push(block(key, [titled(element("b", "", at.method), at.full), place(at, at.file)], locals, view));
  }
  if (coroutine.moreCalls > 0) parts.push(element("p", "call dim", `and ${counted(coroutine.moreCalls, "more call")}, further out`));
  fill("details", parts, "");
}
