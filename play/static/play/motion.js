// Dealing, playing and collecting, from the round's events and where the cards lay before.
import { sound } from "./sound.js";

const FLIGHT = { duration: 240, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" };
const STAGGER = 260;
const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const box = (element) => element.getBoundingClientRect();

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

/** Slide a finished trick to its winner. The copies are pictures only, outside the table. */
function collect(table, cards) {
  const winner = cards.find((card) => card.won);
  const seat = winner && table.querySelector(`#seat-${winner.place} .plate`);
  if (!seat || still()) return;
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
    const end = { translate: offset(box(seat), at), scale: 0.3, opacity: 0 };
    ghost.animate([{}, end], { duration: 320, easing: "ease-in" }).onfinish = () => ghost.remove();
  }
}

/** Slide a face-down card from one plate to another. */
function pass(table, places) {
  const [from, to] = places.map((place) => table.querySelector(`#seat-${place} .plate`));
  if (still()) return;
  const ghost = document.createElement("div");
  ghost.className = "ghost passed";
  const { left, top } = box(from);
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px` });
  document.body.append(ghost);
  const end = { translate: offset(box(to), box(ghost)) };
  ghost.animate([{}, end], { duration: 500, easing: "ease-in-out" }).onfinish = () =>
    ghost.remove();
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

export function deal(table) {
  const middle = box(table.querySelector("#felt"));
  table.querySelectorAll("#hand .card").forEach((card, index) => {
    fly(card, middle, { delay: index * 25, fade: true });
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
    const from = before.held.get(code) ?? box(table.querySelector(`#seat-${place} .plate`));
    fly(face.parentElement, from, { delay: index * STAGGER, fade: !before.held.has(code) });
  });
  for (const { kind, about } of news) if (kind === "pass") pass(table, about.split(" "));
  if (arrivals.length) sound("card");
  if (happened("trick")) sound("trick");
  else if (happened("turn")) sound("turn");

  if ([...now.held.keys()].filter((code) => !before.held.has(code)).length > 3) {
    deal(table);
    return;
  }
  for (const [code, at] of now.held) {
    const was = before.held.get(code);
    if (was && was.left !== at.left) fly(table.querySelector(`[data-card="${code}"] .card`), was);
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
