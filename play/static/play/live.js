// The live table: buttons become messages, and each frame is the seat's whole picture.
import { announce, trouble } from "./announce.js";
import { takeBack } from "./motion.js";
import { connect } from "./socket.js";
import { update } from "./table.js";

const table = document.getElementById("table");
const options = document.getElementById("options-form");
const root = document.documentElement;
const HURRY_SECONDS = 10;
let shownAt = performance.now();

const send = connect(`${location.origin.replace("http", "ws")}${location.pathname}socket/`, {
  onFrame({ html, go, error }) {
    if (go) location.assign(go);
    if (!html) {
      if (error) trouble(error);
      return;
    }
    if (root.dataset.connection === "lost") announce("Connected again.");
    root.dataset.connection = "open";
    trouble("");
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    // The same refusal twice is no change to the page, but it still has to be heard.
    if (error && table.querySelector("[data-notice]")?.textContent === error) announce(error);
    update(table, fresh.content.firstElementChild);
    shownAt = performance.now();
    if (options.elements.pace && table.dataset.pace) {
      options.elements.pace.value = table.dataset.pace;
    }
  },
  onLost(explained) {
    root.dataset.connection = "lost";
    takeBack(table);
    if (!explained) trouble("Connection lost. Your game is saved. Reconnecting…");
  },
});

table.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value, dataset } = event.submitter;
  const action = !dataset.action || dataset.action === "look" ? "move" : dataset.action;
  const message = { action, seq: Number(table.dataset.seq ?? 0), ...(name && { [name]: value }) };
  if (!send(message)) takeBack(table);
});

options.addEventListener("change", ({ target }) => {
  const value = target.name === "pace" ? target.value : new FormData(options).getAll("aids");
  send({ action: "options", [target.name]: value });
});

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
