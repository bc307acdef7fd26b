// Small helpers for the document. Text only ever enters it as text, never as markup.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page lacks #${id}`);
  return /** @type {T} */ (/** @type {Element} */ (element));
}

/** @typedef {Record<string, string | number>} Attributes */

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes | undefined} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  setAttributes(element, attributes ?? {});
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/**
 * Leaves equal text alone, so that a screen reader does not repeat it and a selection survives.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Leaves equal children alone, so that their animations do not start again.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  const same = children.length === parent.children.length;
  if (!same || children.some((child, i) => !child.isEqualNode(parent.children[i]))) parent.replaceChildren(...children);
}

/**
 * Unlike `disabled`, this keeps the keyboard's focus where it is.
 * @param {Element} button
 * @param {boolean} enabled
 */
export function setEnabled(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** @type {(event: MouseEvent) => boolean} Whether it is the second click of a double click. */
export const isRepeat = (event) => event.detail > 1;

/**
 * A double click counts as one press.
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  onEachPress(id, (event) => isRepeat(event) || action());
}

/**
 * For a switch or a step, which may well be pressed twice quickly.
 * @param {string} id
 * @param {(event: MouseEvent) => void} action
 */
export function onEachPress(id, action) {
  const button = byId(id);
  button.addEventListener("click", (event) => button.getAttribute("aria-disabled") === "true" || action(event));
}

/**
 * An item of a list that is one button.
 * @param {string} key What it acts on. `setChildren` keeps an equal item, and so the action that it already has.
 * @param {string} title
 * @param {string} detail
 * @param {() => void} action
 */
export function listButton(key, title, detail, action) {
  return html("li", {}, button(key, "button", action, html("span", {}, title), " ", html("small", {}, detail)));
}

/**
 * @param {string} key As for `listButton`.
 * @param {string} style
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function button(key, style, action, ...children) {
  const element = html("button", { type: "button", class: style, "data-key": key }, ...children);
  element.addEventListener("click", (event) => isRepeat(event) || action());
  return element;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * @param {string} id
 * @param {() => string} text
 */
export function copyOnPress(id, text) {
  const label = byId(id).textContent ?? "";
  onPress(id, async () => {
    setText(id, (await copy(text())) ? "Copied" : "Not copied");
    setTimeout(() => setText(id, label), 1500);
  });
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http origins have no navigator.clipboard.
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply, { once: true });
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}
