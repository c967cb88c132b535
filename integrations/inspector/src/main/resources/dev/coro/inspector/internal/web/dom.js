// Builds and updates elements. Whatever comes from the game goes in as a text node or an attribute.

export const byId = (id) => document.getElementById(id);
export const number = (value) => value.toLocaleString("en-US");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Takes the package off an exception's text. */
export const brief = (exception) => exception.replace(/^([\w$]+\.)+(?=[\w$]+(:|$))/, "");

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export const span = (className, ...children) => element("span", className, ...children);

export function titled(made, title) {
  made.title = title;
  return made;
}

export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Makes a button that the handlers of its panel know by its action. */
export function button(action, label, title = "") {
  const made = titled(element("button", "small", label), title);
  made.dataset.action = action;
  return made;
}

/** Makes a row that keeps its element, and so its focus, as others come and go. */
export function keyed(key, made) {
  made.dataset.key = key;
  return made;
}

/** Makes the triangle of a row, which is blank if there is nothing to unfold. */
export function fold(row, isOpen) {
  row.tabIndex = 0;
  if (isOpen !== null) row.ariaExpanded = isOpen;
  return span("fold", isOpen === null ? "" : isOpen ? "▾" : "▸");
}

export function indented(depth, made) {
  made.style.setProperty("--depth", depth);
  return made;
}

/** Shows a line of the program. If room is short, the start of its name gives way, and its number stays. */
export const place = ({ line, full }, name) => titled(span("place code", span("from-end", element("bdi", "", name)), span("line", line)), full);

/** Tells apart scopes of one name, such as those of behaviours. */
export const scopeNumber = (name, id) => (id === 1 || name === `Scope ${id}` ? "" : span("id", `scope ${id}`));

export function wait(awaited) {
  const kind = /^(scaled|real) time/.test(awaited) ? "time" : /^(the |frames|a fixed|its )/.test(awaited) ? "frame" : "";
  return titled(span(`wait ${kind}`, awaited || "running"), awaited);
}

const scaled = (value, unit) => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
export const duration = (nanos) =>
  nanos >= 1e9 ? scaled(nanos / 1e9, "s") : nanos >= 1e5 ? scaled(nanos / 1e6, "ms") : scaled(nanos / 1e3, "µs");
export const size = (bytes) =>
  bytes >= 2 ** 20 ? scaled(bytes / 2 ** 20, "MiB") : bytes >= 1024 ? scaled(bytes / 1024, "KiB") : `${Math.round(bytes)} B`;

/** Makes the children equal to the wanted ones in place, so that focus and selected text survive. */
export function patch(parent, wanted) {
  const keyOf = (node) => node?.dataset?.key;
  const keys = new Set(wanted.map(keyOf));
  const known = new Map();
  for (const old of [...parent.children]) {
    if (keyOf(old) !== undefined && !keys.has(keyOf(old))) old.remove();
    else known.set(keyOf(old), old);
  }
  const focused = document.activeElement;
  wanted.forEach((next, i) => {
    const there = parent.childNodes[i] ?? null;
    const old = keyOf(next) !== undefined ? known.get(keyOf(next)) : keyOf(there) === undefined && there;
    if (!old || old.nodeName !== next.nodeName) {
      parent.insertBefore(next, there);
    } else {
      if (old !== there) parent.insertBefore(old, there);
      update(old, next);
    }
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
  if (focused !== document.activeElement && parent.contains(focused)) focused.focus({ preventScroll: true });
}

function update(old, next) {
  if (old.isEqualNode(next)) return;
  if (old.nodeType === Node.TEXT_NODE) {
    old.data = next.data;
    return;
  }
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  patch(old, [...next.childNodes]);
}

/** Fills a panel, with a text for when there is nothing to fill it with. */
export function fill(id, rows, otherwise) {
  byId(id).dataset.empty = otherwise;
  patch(byId(id), rows);
}

/**
 * Lets the rows of a panel be picked and unfolded, by mouse and by key. It acts on the press, since a
 * live row may have moved by the release.
 */
export function onRows(id, { pick, setOpen, act }) {
  const rowOf = (event) => event.target.closest("[tabindex]");
  const toggle = (row) => row.ariaExpanded && setOpen(row.dataset, row.ariaExpanded === "false");
  const choose = (row) => pick?.(row.dataset) || toggle(row);
  byId(id).onclick = (event) => {
    const pressed = event.target.closest("[data-action]");
    if (pressed) act(pressed.dataset.action, pressed.closest("[data-key]").dataset);
  };
  byId(id).onpointerdown = (event) => {
    const row = rowOf(event);
    if (event.button !== 0 || !row || event.target.closest("button")) return;
    if (event.target.matches(".fold") && row.ariaExpanded) toggle(row);
    else choose(row);
  };
  byId(id).onkeydown = (event) => {
    const row = rowOf(event);
    const rows = [...byId(id).querySelectorAll("[tabindex]")];
    const keys = {
      Enter: () => choose(row),
      ArrowDown: () => rows[rows.indexOf(row) + 1]?.focus(),
      ArrowUp: () => rows[rows.indexOf(row) - 1]?.focus(),
      ArrowLeft: () => row.ariaExpanded === "true" && toggle(row),
      ArrowRight: () => row.ariaExpanded === "false" && toggle(row),
    };
    if (row === event.target && keys[event.key]) {
      keys[event.key]();
      event.preventDefault();
    }
  };
}
