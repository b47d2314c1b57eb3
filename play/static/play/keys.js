// Arrows move by card and by suit, a digit goes to its bid, and letters press buttons.
// They work wherever the focus is, unless that is switched off, but never in a field or a sheet.
const ACTIONS = { h: "hint", u: "undo", n: "next" };

function bySuit(cards, index, step) {
  const firsts = cards.filter((card, i) => card.dataset.suit !== cards[i - 1]?.dataset.suit);
  const here = firsts.findIndex((card) => card.dataset.suit === cards[index].dataset.suit);
  return firsts.at((here + step) % firsts.length);
}

function neighbour(button, key) {
  const isCard = button.matches("[data-card]");
  const row = [...button.parentElement.querySelectorAll(isCard ? "[data-card]" : "button")];
  const index = row.indexOf(button);
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  if (key === "Home") return row[0];
  if (key === "End") return row.at(-1);
  if (!step) return null;
  if (isCard && (key === "ArrowUp" || key === "ArrowDown")) return bySuit(row, index, step);
  return row.at((index + step) % row.length);
}

/** Where a key leads from the bids or the hand as a whole. */
function wayIn(group, key) {
  const row = [...group.querySelectorAll("button")];
  if (["ArrowRight", "ArrowDown", "Home"].includes(key)) return row[0];
  return ["ArrowLeft", "ArrowUp", "End"].includes(key) ? row.at(-1) : null;
}

/** Where ← or → leads from outside the bids and the hand: to whichever is wanted now. */
function wayToChoices(table, target, key) {
  const taken = target.closest(".scroll") || table.querySelector(`[data-key="${key}"]`);
  if (taken) return null;
  const wanted = table.querySelector("#bids") ? "#bids button" : "[data-card]:not([aria-disabled])";
  const row = [...table.querySelectorAll(table.querySelector(wanted) ? wanted : "[data-card]")];
  return row.at(key === "ArrowRight" ? 0 : -1);
}

function destination(table, target, key) {
  if (/^\d$/.test(key)) return table.querySelector(`[data-bid="${key}"]`);
  if (target.matches("#bids, #hand")) return wayIn(target, key);
  if (target.matches("[data-card], #bids button")) return neighbour(target, key);
  return /^Arrow(Left|Right)$/.test(key) ? wayToChoices(table, target, key) : null;
}

// Safari 16 has no :popover-open.
const coversTheTable = (sheet) =>
  sheet.offsetHeight && getComputedStyle(sheet).position === "fixed";

export function onKey(event) {
  const { target, key } = event;
  const table = document.querySelector("[data-table]");
  if (!table || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.closest("input, select, textarea, [contenteditable]")) return;
  if (!document.documentElement.dataset.keys && !table.contains(target)) return;
  if ([...document.querySelectorAll(".sheet")].some(coversTheTable)) return;

  const next = destination(table, target, key);
  const letter = key.toLowerCase();
  if (next) {
    next.focus();
  } else if (letter === "c") {
    (table.querySelector("[data-card]:not([aria-disabled])") ?? table.querySelector("[data-card]"))
      ?.focus();
  } else if (/^[a-z]$/.test(letter) && !event.repeat) {
    const button = table.querySelector(`[aria-keyshortcuts="${letter.toUpperCase()}"]`) ??
      (ACTIONS[letter] && table.querySelector(`[data-action="${ACTIONS[letter]}"]`));
    if (!button) return;
    button.click();
  } else {
    return;
  }
  event.preventDefault();
}
