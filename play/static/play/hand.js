// Lays the hand out in as few rows as keep each card a 44 px target, with no suit on two rows
// unless it is too long for one.
const TARGET = 44;
const WIDEST_FAN = 12; // More cards than this curve no further.
// The rows last chosen, so that suits don't change places as cards are played.
let chosen = { size: 0, rows: [] };

const size = (suits) => suits.reduce((sum, suit) => sum + suit.slots.length, 0);
const names = (rows) => rows.map((row) => row.map((suit) => suit.name));

function suitOf(slot) {
  const face = slot.querySelector(".card");
  if (face.matches(".trump, .suit-BJ, .suit-LJ")) return "suit-S";
  return [...face.classList].find((name) => name.startsWith("suit-"));
}

function bySuit(slots) {
  return [...new Set(slots.map(suitOf))].map((name) => ({
    name,
    slots: slots.filter((slot) => suitOf(slot) === name),
  }));
}

/** Every way to share the suits among rows, each row and each suit in it in the hand's order. */
function sharings(suits) {
  if (!suits.length) return [[]];
  const last = suits.at(-1);
  return sharings(suits.slice(0, -1)).flatMap((rows) => [
    ...rows.map((_, index) => rows.map((row, i) => (i === index ? [...row, last] : row))),
    [...rows, [last]],
  ]);
}

/** Rows of at most `most` cards. */
function rowsOf(slots, most) {
  if (slots.length <= most) return [slots];
  const suits = bySuit(slots);
  const fitting = suits.filter((suit) => suit.slots.length <= most);
  if (fitting.length < suits.length) {
    // The long suit breaks anyway. If no other does, running on from it saves a row.
    const rows = evenly(slots, most);
    const isWhole = (suit) => rows.some((row) => suit.slots.every((slot) => row.includes(slot)));
    if (fitting.every(isWhole)) return rows;
  }
  const best = bestSharing(suits, most);
  chosen = { size: slots.length, rows: names(best) };
  return best.flatMap((row) => evenly(row.flatMap((suit) => suit.slots), most));
}

/** The fewest rows; of those, suits that stay together, then the hand's order, then even rows. */
function bestSharing(suits, most) {
  const sameDeal = size(suits) <= chosen.size;
  const wereTogether = (row) => chosen.rows.some((old) => row.every((name) => old.includes(name)));
  const asBefore = (rows) => sameDeal && names(rows).every(wereTogether);
  const inOrder = (rows) => rows.flat().every((suit, index) => suit === suits[index]);
  const cost = (rows) =>
    1000 * rows.length + (asBefore(rows) ? 0 : 100) + (inOrder(rows) ? 0 : 20) +
    Math.max(...rows.map(size));
  return sharings(suits)
    .filter((rows) => rows.every((row) => row.length === 1 || size(row) <= most))
    .sort((a, b) => cost(a) - cost(b))[0];
}

function evenly(slots, most) {
  const parts = Math.ceil(slots.length / most);
  const edge = (part) => Math.ceil(part * slots.length / parts);
  return Array.from({ length: parts }, (_, part) => slots.slice(edge(part), edge(part + 1)));
}

export function arrange(table) {
  const hand = table.querySelector("#hand");
  const slots = [...hand?.querySelectorAll(":scope > .slot") ?? []];
  if (!slots.length) return;
  const { paddingLeft, paddingRight } = getComputedStyle(hand);
  const room = hand.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const rows = rowsOf(slots, Math.max(1, Math.floor(room / TARGET)));
  const widest = Math.max(...rows.map((row) => row.length));
  hand.classList.add("in-rows");
  hand.classList.toggle("one-row", rows.length === 1);
  rows.forEach((row, line) =>
    row.forEach(({ style }, index) => {
      style.gridArea = `${line + 1} / ${widest - row.length + 2 * index + 1} / auto / span 2`;
      style.zIndex = line;
      const fromMiddle = (index - (row.length - 1) / 2) * Math.min(1, WIDEST_FAN / row.length);
      style.setProperty("--from-middle", fromMiddle);
    })
  );
}
