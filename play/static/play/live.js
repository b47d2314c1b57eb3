// The live table: buttons become messages, and each frame is the seat's whole picture.
import { announce, spoken, trouble } from "./announce.js";
import { takeBack } from "./motion.js";
import { connect } from "./socket.js";
import { update } from "./table.js";

const table = document.getElementById("table");
const options = document.getElementById("options-form");
const root = document.documentElement;
// These buttons have a data-action of their own, but to the server they are moves like any other.
const MOVES = ["look", "pass", "misdeal"];
const HURRY_SECONDS = 10;
let shownAt = performance.now();
// Options that the server hasn't confirmed. Unlike a move, they can safely be sent late.
const unconfirmed = new Map();

let leaving = false;

const page = `${location.origin.replace("http", "ws")}${location.pathname}`;
const send = connect(`${page}socket/?release=${root.dataset.release}`, {
  onFrame({ html, go, error }) {
    if (go) location.assign(go);
    leaving ||= Boolean(go);
    if (leaving) return;
    if (!html) {
      if (error) trouble(error);
      return;
    }
    if (root.dataset.connection === "lost") {
      announce("Connected again.");
      if (unconfirmed.size) sendOptions();
    }
    root.dataset.connection = "open";
    trouble("");
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    // The same refusal twice is no change to the page, but it still has to be heard.
    if (error && table.querySelector("[data-notice]")?.textContent.trim() === error) {
      announce(error);
    }
    update(table, fresh.content.firstElementChild, { live: true });
    // The story of a finished game fetches itself.
    if (table.dataset.phase === "over") htmx.process(table);
    shownAt = performance.now();
    if (error) unconfirmed.clear();
    if (table.dataset.options) showOptions(JSON.parse(table.dataset.options));
  },
  onLost(explained) {
    root.dataset.connection = "lost";
    takeBack(table);
    if (!explained) trouble("Connection lost. Your game is saved. Reconnecting…");
  },
});

addEventListener("pageshow", () => (leaving = false));

table.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value, dataset } = event.submitter;
  const action = MOVES.includes(dataset.action) ? "move" : dataset.action ?? "move";
  const message = { action, seq: Number(table.dataset.seq ?? 0), ...(name && { [name]: value }) };
  if (!send(message)) takeBack(table);
});

table.addEventListener("htmx:afterSwap", ({ target }) => announce(spoken(target)));

options.addEventListener("change", ({ target: { name, type, value } }) => {
  unconfirmed.set(name, type === "checkbox" ? new FormData(options).getAll(name).sort() : value);
  sendOptions();
});

function sendOptions() {
  send({ action: "options", ...Object.fromEntries(unconfirmed) });
}

/** Make the form show the options in force, which another tab or a friend may have changed. */
function showOptions(inForce) {
  for (const [name, value] of Object.entries(inForce)) {
    if (String(unconfirmed.get(name)) === String(value)) unconfirmed.delete(name);
    if (unconfirmed.has(name)) continue;
    for (const input of options.querySelectorAll(`[name="${name}"]`)) {
      input.checked = [value].flat().includes(input.value);
    }
  }
}

setInterval(() => {
  for (const clock of table.querySelectorAll("[data-countdown]")) {
    const left = Math.max(
      0,
      Math.ceil(clock.dataset.countdown - (performance.now() - shownAt) / 1000),
    );
    if (String(left) === clock.textContent) continue;
    clock.textContent = left;
    if (left === HURRY_SECONDS && table.hasAttribute("data-my-turn")) announce("Ten seconds left.");
  }
}, 250);
