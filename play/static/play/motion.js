// Dealing, playing and collecting, from the round's events and where the cards lay before.
import { sound } from "./sound.js";

const FLIGHT = { duration: 240, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" };
const STAGGER = 260;
const DEALT_APART = 40;
const LARGEST_PASS = 3; // More new cards than this are a deal.
const box = (element) => element.getBoundingClientRect();

export const still = () =>
  !document.documentElement.dataset.motion ||
  matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Where a part of a seat is, or its plate if that part isn't shown. */
function atSeat(table, place, part) {
  const at = box(table.querySelector(`#seat-${place} ${part}`));
  return at.width ? at : box(table.querySelector(`#seat-${place} .plate`));
}

function offset(from, to) {
  const x = from.left + from.width / 2 - (to.left + to.width / 2);
  const y = from.top + from.height / 2 - (to.top + to.height / 2);
  return `${x}px ${y}px`;
}

function fly(element, from, { delay = 0, fade = false } = {}) {
  if (still() || !element) return;
  const start = { translate: offset(from, box(element)), opacity: fade ? 0 : 1 };
  element.animate([start, { translate: "0 0", opacity: 1 }], { ...FLIGHT, delay });
}

/** Slide a finished trick to its winner's pile. The copies are pictures only, outside the table. */
function collect(table, cards) {
  const winner = cards.find((card) => card.won);
  if (!winner || !table.querySelector(`#seat-${winner.place}`)) return;
  sound("gather");
  if (still()) return;
  const pile = atSeat(table, winner.place, ".pile");
  for (const { face, at } of cards) {
    const ghost = face.cloneNode(true);
    ghost.classList.add("ghost");
    ghost.setAttribute("aria-hidden", "true");
    Object.assign(ghost.style, {
      left: `${at.left}px`,
      top: `${at.top}px`,
      width: `${at.width}px`,
    });
    document.body.append(ghost);
    const together = { translate: offset(winner.at, at), opacity: 1, offset: 0.3 };
    const end = { translate: offset(pile, at), scale: 0.3, opacity: 0.4 };
    ghost.animate([{}, together, end], { duration: 450, easing: "ease-in-out" }).onfinish = () =>
      ghost.remove();
  }
}

/** Slide a face-down card from one place on the page to another. */
function slide(from, to, timing) {
  if (still()) return;
  const ghost = document.createElement("div");
  ghost.className = "ghost face-down";
  Object.assign(ghost.style, { left: 0, top: 0, opacity: 0 });
  document.body.append(ghost);
  const path = [from, to].map((at) => ({ translate: offset(at, box(ghost)), opacity: 1 }));
  ghost.animate(path, { easing: "ease-out", ...timing }).onfinish = () => ghost.remove();
}

export function layout(table) {
  const played = [...table.querySelectorAll("[data-played]")].map((card) => ({
    code: card.dataset.played,
    place: card.dataset.place,
    won: card.classList.contains("won"),
    face: card.querySelector(".card"),
    at: box(card),
  }));
  const held = [...table.querySelectorAll("[data-card]:not([hidden])")];
  return {
    played,
    held: new Map(
      held.map((card) => [card.dataset.card, box(card.querySelector(".card") ?? card)]),
    ),
    myTurn: table.hasAttribute("data-my-turn"),
  };
}

/** Deal from the middle of the felt: to the hand, and to each fan, which opens as its cards come. */
export function deal(table) {
  sound("deal");
  if (still()) return;
  const middle = box(table.querySelector("#felt"));
  const fans = [...table.querySelectorAll(".seat:not(.south) .backs")].filter((fan) =>
    box(fan).width
  );
  const cards = table.querySelectorAll("#hand .card");
  cards.forEach((card, index) => fly(card, middle, { delay: index * DEALT_APART, fade: true }));
  const dealing = { duration: cards.length * DEALT_APART + 260 };
  table.querySelector("#bids")?.animate([{ opacity: 0 }, { opacity: 0, offset: 0.7 }, {}], dealing);
  fans.forEach((fan, seat) => {
    for (let index = 0; index < cards.length; index += 3) {
      slide(middle, box(fan), { duration: 260, delay: (index + seat) * DEALT_APART });
    }
    fan.animate([{ scale: 0.4, opacity: 0 }, {}], dealing);
  });
}

/** `news` has the `kind` of each new event, and the card that it is `about`. */
export function animate(table, before, news) {
  const now = layout(table);
  const has = (cards, code) => cards.some((card) => card.code === code);
  if (!before.played.some(({ code }) => has(now.played, code) || now.held.has(code))) {
    collect(table, before.played);
  }
  const happened = (kind, about) => news.some((e) => e.kind === kind && e.about === (about ?? ""));
  // The player's own card is there already, ahead of its event.
  const arrivals = now.played.filter(({ code }) =>
    happened("card", code) && !has(before.played, code)
  );
  arrivals.forEach(({ code, place, face }, index) => {
    const from = before.held.get(code) ?? atSeat(table, place, ".backs");
    fly(face.parentElement, from, { delay: index * STAGGER, fade: !before.held.has(code) });
  });
  for (const { about } of news.filter(({ kind }) => kind === "pass")) {
    const [from, to] = about.split(" ").map((place) => atSeat(table, place, ".face"));
    slide(from, to, { duration: 500 });
  }
  if (arrivals.length) sound("card");
  if (happened("bid")) sound("bid");
  if (happened("turn")) sound("turn");

  if ([...now.held.keys()].filter((code) => !before.held.has(code)).length > LARGEST_PASS) {
    deal(table);
    return;
  }
  for (const [code, at] of now.held) {
    const was = before.held.get(code);
    const moved = was && Math.hypot(was.left - at.left, was.top - at.top) > 1;
    if (moved) fly(table.querySelector(`[data-card="${code}"] .card`), was);
  }
}

/** Put the card on the table now. The server's next word confirms it or takes it back. */
export function playAtOnce(table, button) {
  const trick = table.querySelector("#trick");
  const face = button.querySelector(".card");
  if (trick.querySelector(".won")) {
    collect(table, layout(table).played);
    trick.replaceChildren();
  }
  const played = document.createElement("p");
  played.id = `trick-${button.dataset.card}`;
  played.className = "played south pending";
  Object.assign(played.dataset, { played: button.dataset.card, place: "south" });
  played.append(face.cloneNode(true));
  trick.append(played);
  fly(played, box(face));
  button.classList.add("leaving");
  sound("card");
}

/** Drop what was shown ahead of an answer that isn't coming. */
export function takeBack(table) {
  table.querySelector("button[aria-busy]")?.removeAttribute("aria-busy");
  table.querySelector(".played.pending")?.remove();
  table.querySelector(".leaving")?.classList.remove("leaving");
}
