// Failures, hangs, and the program's end.
import { brief, byId, element, fill, fold, keyed, number, patch, setText, span } from "./dom.js";

const ENDINGS = {
  exited: "The program has exited",
  closed: "The program has closed its inspector",
  lost: "The program has exited, or cannot be reached",
};

/** Shows lines of a stack trace, without coro's inner workings, and with its API and the JDK dimmed. */
function traceLines(lines) {
  const isLibrary = (line) => /^\s*at (\S*\/)?(java\.|jdk\.|dev\.coro\.[A-Z])/.test(line);
  return lines
    .filter((line, i) => i === 0 || !/^\s*at .*(LambdaForm\$|\$coro\$|\$\$Lambda|dev\.coro\.internal\.)/.test(line))
    .map((line) => element("div", isLibrary(line) ? "dim" : "", line.replace(/^(\s*at) (app\/\/)?/, "$1\u00a0")));
}

export function showFailures({ failures }, view) {
  const items = failures.groups.map(({ id, count, firstFrame, lastFrame, coroutine, message, trace }) => {
    const isOpen = view.traces.has(String(id));
    const summary = keyed(id, element("div", "summary"));
    const who = span("", coroutine ?? "a callback", count > 1 ? span("tag", `${number(count)} times`) : "");
    summary.append(fold(summary, isOpen), span("", who, span("bad", brief(message))));
    const item = keyed(id, element("div", "failure", summary));
    if (isOpen) {
      const when = count > 1 ? `In frames ${number(firstFrame)} to ${number(lastFrame)}. The first:` : `In frame ${number(firstFrame)}:`;
      item.append(element("div", "trace", element("div", "dim", when), ...traceLines(trace.trimEnd().split(/\r?\n/))));
    }
    return item;
  });
  fill("failures", items, "None since the inspector was opened.");
  setText("failure-count", failures.total ? `${number(failures.total)} in all` : "");
}

function stallText({ inFrame, thread, coroutine }, ended) {
  const who = coroutine ? `Coroutine "${coroutine.name}" #${coroutine.id}` : "A callback";
  if (ended) return `${who} was hanging here:`;
  const cause = inFrame ? `${who} neither waits nor returns, or stands at a breakpoint.` : "The program does not tick its scheduler.";
  return thread === null ? cause : `${cause} Thread "${thread}" is here:`;
}

export function showStall({ stall: last, reading, age }, { ended }) {
  const stall = ended && !last?.inFrame ? null : last;
  byId("stall").hidden = !stall && !ended;
  if (byId("stall").hidden) return;
  const seconds = `${Math.round(stall?.seconds)} s`;
  byId("stall").className = stall?.inFrame ? "bad" : "warn";
  setText("stall-title", ENDINGS[ended] ?? (stall.inFrame ? `The game hangs: this frame has run for ${seconds}` : `No frame for ${seconds}`));
  const shown = reading && `The page shows frame ${number(reading.frame)}, as read ${Math.round(age)} s ago.`;
  setText("stall-age", `Coroutines cannot be read now. ${shown ?? ""}`);
  setText("stall-text", stall ? stallText(stall, ended) : "");

  // The callers that wait belong where the scheduler has resumed the innermost of them.
  const lines = (stall?.stack ?? []).map((line) => `at ${line.replace(/@[^/]*/, "")}`);
  const callers = (stall?.coroutine?.callers ?? []).map((line) => element("div", "", `at ${line}`, span("tag", "waiting caller")));
  const resumed = lines.findIndex((line) => line.includes("dev.coro.internal.frame.Carrier."));
  const cut = resumed < 0 ? lines.length : resumed;
  patch(byId("stall-stack"), [...traceLines(lines.slice(0, cut)), ...callers, ...traceLines(lines.slice(cut)).slice(1)]);
}
