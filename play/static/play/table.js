// The card table's behaviour, the same in lessons, puzzles, reviews and live games.
import { announce, spoken } from "./announce.js";
import { onChoice, picked, repick } from "./choosing.js";
import { onStep, openDemonstration } from "./demonstration.js";
import { arrange } from "./hand.js";
import { onKey } from "./keys.js";
import { showMoments } from "./moments.js";
import { morph } from "./morph.js";
import { animate, deal, layout, playAtOnce, takeBack } from "./motion.js";

const ASKS_COACH = ':is([data-action="hint"], [data-action="why"], [data-action="show"])';

const events = (table) => [...table.querySelectorAll("[data-event]")];
const pastKeys = (table) => table.querySelector("#events")?.dataset.past.split(" ") ?? [];
const remarks = (table) => [...table.querySelectorAll("[data-say]")];
// A remark is said again if its words change, or the value of its data-say does.
const remarkKey = (remark) => `${remark.dataset.say} ${spoken(remark)}`;
const isTable = (element) => element.matches("[data-table]");

/**
 * Make `table` match `fresh`, then animate and announce the difference and keep the focus.
 * At a `live` table, where a move can't just be tried again, a button that goes away hands the
 * focus to the bids or the hand as a whole, so that a stray Enter makes no move.
 */
export function update(table, fresh, { live = false } = {}) {
  const focused = table.contains(document.activeElement) ? document.activeElement : null;
  const place = [...table.querySelectorAll("[data-card]")].indexOf(focused);
  const heard = new Set([...pastKeys(table), ...events(table).map((event) => event.dataset.event)]);
  const said = remarks(table).map(remarkKey);
  const before = isTable(table) && layout(table);
  const lifted = table.querySelector(".lifted");
  const picks = picked(table);
  const unchanged = table.dataset.seq === fresh.dataset.seq;

  morph(table, fresh);
  fit(table);

  if (unchanged) lifted?.classList.add("lifted");
  if (unchanged || fresh.dataset.phase === "passing") repick(table, picks);
  const isNews = (key) => !heard.has(key) && !heard.has(key.split("/")[0]);
  const news = events(table).filter((event) => isNews(event.dataset.event));
  if (before && isTable(table)) animate(table, before, news.map((event) => event.dataset));
  else if (isTable(table)) deal(table);
  showMoments(table, news);
  const newRemarks = remarks(table).filter((remark) => !said.includes(remarkKey(remark)));
  tell(news, newRemarks);
  if (newRemarks.length) table.querySelector("#coach")?.scrollTo(0, 0);
  if (focused) keepFocus(table, focused, { place, wasWaiting: before && !before.myTurn, live });
  openDemonstration(table);
}

/** Say what happened, then the remarks, then whose turn it is. */
function tell(news, newRemarks) {
  const prompt = news.slice(-1).filter((event) => event.dataset.kind === "turn");
  // Something long, such as the plan, comes after the prompt, so that it can be skipped.
  const closing = [...prompt, ...newRemarks.filter((remark) => remark.dataset.say === "last")];
  for (const each of [...news, ...newRemarks]) if (!closing.includes(each)) announce(spoken(each));
  announce(closing.map(spoken).join(" "));
}

/** Lay out what depends on the room that there is. */
function fit(table) {
  arrange(table);
  markOverflow();
}

function markOverflow() {
  const coach = document.getElementById("coach");
  // The last few pixels are only margin.
  coach?.classList.toggle(
    "has-more",
    coach.scrollHeight - coach.scrollTop > coach.clientHeight + 16,
  );
}

/** `place` is where the `focused` element was among the cards, or -1. */
function keepFocus(table, focused, { place, wasWaiting, live }) {
  const asked = table.querySelector("[data-focus]");
  const firstBid = table.querySelector("#bids button:not(#misdeal)");
  const bid = live ? firstBid?.closest("#bids") : firstBid;
  const cards = [...table.querySelectorAll("[data-card]")];
  if (focused.isConnected) {
    // Someone who is waiting in their hand is taken to the bids when their turn comes.
    if (bid && wasWaiting && focused.closest("#hand") && table.hasAttribute("data-my-turn")) {
      bid.focus();
    }
    return;
  }
  const card = cards[Math.min(Math.max(place, 0), cards.length - 1)];
  const next = table.querySelector('[data-action="next"]');
  const idle = !table.hasAttribute("data-my-turn");
  const hand = live && !focused.matches("[data-card], [name=move]") ? card?.closest("#hand") : null;
  const target = asked ?? bid ?? (idle ? next : hand) ?? card ?? next;
  (target ?? table.querySelector("#coach, button"))?.focus({ preventScroll: true });
}

let touched = false;
document.addEventListener(
  "pointerdown",
  (event) => (touched = event.pointerType === "touch"),
  true,
);

document.addEventListener(
  "click",
  (event) => {
    // A keyboard or screen reader clicks with no pointer before it, and plays at once.
    const byTouch = touched && event.detail > 0;
    touched = false;
    const table = event.target.closest("[data-table]");
    if (!table) return;
    const hear = event.target.closest("[data-hear]");
    if (hear) announce(hear.dataset.hear);
    onChoice(table, event);
    if (event.target.closest("button[aria-busy]")) event.preventDefault();

    const card = event.target.closest('[data-card][name="move"]');
    const lifted = table.querySelector(".lifted");
    if (lifted !== card) lifted?.classList.remove("lifted");
    if (!card) return;
    const playable = !card.hasAttribute("aria-disabled");
    if (table.querySelector(".leaving")) {
      event.preventDefault();
    } else if (playable && byTouch && lifted !== card) {
      event.preventDefault();
      card.classList.add("lifted");
      announce(`${card.getAttribute("aria-label")} lifted. Tap it again to play it.`);
    } else if (playable && byTouch) {
      keepSetting("taps", "known");
    }
  },
  true,
);

document.addEventListener(
  "submit",
  ({ target: table, submitter }) => {
    const playable = submitter?.matches('[data-card][name="move"]:not([aria-disabled])');
    if (isTable(table) && playable) playAtOnce(table, submitter);
    if (submitter?.matches(`${ASKS_COACH}:not([aria-disabled])`)) {
      submitter.setAttribute("aria-busy", "true");
    }
  },
  true,
);

document.addEventListener("click", onStep);
document.addEventListener("keydown", onKey);
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) takeBack(document);
});

// hx-ext="table" hx-swap="table"
htmx.defineExtension("table", {
  isInlineSwap: (style) => style === "table",
  handleSwap(style, target, fragment) {
    if (style !== "table") return false;
    const focused = document.activeElement;
    update(target, fragment.firstElementChild);
    // A moment later htmx would honour `autofocus` again, and take the player from their place.
    if (target.contains(focused)) {
      target.querySelector("[autofocus]:not([popover] *)")?.removeAttribute("autofocus");
    }
    return [target];
  },
});

fit(document);
addEventListener("resize", () => fit(document));
for (const type of ["scroll", "toggle"]) document.addEventListener(type, markOverflow, true);
const first = document.querySelector('[data-table][data-phase="bidding"]');
if (first) deal(first);
openDemonstration(document);
