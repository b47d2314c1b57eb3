// A group of buttons, such as the pack, is one stop for Tab; the arrow keys move within it.
const buttonsOf = (root) => [...root.querySelectorAll("button, input")];
const stops = new Map();

function setStop(group) {
  const buttons = buttonsOf(group);
  const stop = buttons.find((button) => button.id === stops.get(group.id)) ??
    buttons.find((button) => "next" in button.dataset) ??
    buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
}

export function refreshStops(root) {
  root.querySelectorAll("[data-arrows]").forEach(setStop);
}

function neighbour(button, group, key) {
  const buttons = buttonsOf(group);
  const line = button.closest("[data-line]");
  const vertical = { ArrowUp: "previousElementSibling", ArrowDown: "nextElementSibling" }[key];
  if (vertical && line) {
    const others = buttonsOf(line[vertical] ?? line);
    return others[Math.min(buttonsOf(line).indexOf(button), others.length - 1)];
  }
  const place = buttons.indexOf(button);
  const places = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: buttons.length - 1 };
  return buttons[places[key]];
}

document.addEventListener("keydown", (event) => {
  const group = event.target.closest("[data-arrows]");
  const next = group && !event.altKey && neighbour(event.target, group, event.key);
  if (!next) return;
  event.preventDefault();
  next.focus();
});

document.addEventListener("focusin", ({ target }) => {
  const group = target.closest("[data-arrows]");
  if (!group) return;
  stops.set(group.id, target.id);
  setStop(group);
});
