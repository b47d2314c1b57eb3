// Makes an element match new markup while keeping its nodes, matched by id and then by order.
// A plain swap would drop the focus, a reader's place, open sheets and any click in progress.

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.isEqualNode(fresh)) return;
  // A script is in charge of it from the moment it arrives.
  if (old.hasAttribute("data-keep")) return;
  copyAttributes(old, fresh);

  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  for (const child of [...old.children]) {
    if (child.id && !ids.has(child.id)) child.remove();
  }
  let next = old.firstChild;
  for (const node of wanted) {
    const match = findMatch(next, node);
    if (!match) {
      old.insertBefore(node, next);
      continue;
    }
    // Moving a node would blur it, so drop what stands before it instead.
    while (next !== match) next = removeAndAdvance(next);
    next = match.nextSibling;
    morph(match, node);
  }
  while (next) next = removeAndAdvance(next);
}

function findMatch(from, node) {
  for (let other = from; other; other = other.nextSibling) {
    if (other.nodeName === node.nodeName && (other.id || "") === (node.id || "")) return other;
    if (!node.id) return null;
  }
  return null;
}

function removeAndAdvance(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

function copyAttributes(old, fresh) {
  const isField = old instanceof HTMLInputElement;
  const sameOpenDetails = old instanceof HTMLDetailsElement && old.id;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !(name === "open" && sameOpenDetails)) {
      old.removeAttribute(name);
    }
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (isField) {
    old.checked = fresh.checked;
    if (old.value !== fresh.value) old.value = fresh.value;
  }
}
