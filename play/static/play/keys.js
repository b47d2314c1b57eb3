// Arrows move by card and by suit. Letters work only while the focus is in the table.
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

export function onKey(event) {
  const { target, key } = event;
  const table = target.closest?.("[data-table]");
  if (!table || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("input, select, textarea, [data-demonstration] *")) return;

  const next = target.matches("#bids, #hand")
    ? wayIn(target, key)
    : target.matches("[data-card], #bids button") && neighbour(target, key);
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
