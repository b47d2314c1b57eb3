// Shows a run's time. The server keeps it: each answer brings a new reading in `data-left`.
import { announce } from "../play/announce.js";

const WARNINGS = new Map([[60, "One minute left."], [10, "Ten seconds left."]]);
let reading, deadline, shown;

const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function tick() {
  const clock = document.getElementById("clock");
  if (clock.dataset.left !== reading) {
    reading = clock.dataset.left;
    deadline = Date.now() + Number(reading);
  }
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const [minutes, seconds] = [Math.floor(left / 60), left % 60];
  clock.querySelector("b").textContent = `${minutes}:${String(seconds).padStart(2, "0")}`;
  clock.dataset.hear = `${count(minutes, "minute")} ${count(seconds, "second")} left.`;
  clock.classList.toggle("short", left <= 10);
  for (const [at, warning] of WARNINGS) if (left <= at && at < shown) announce(warning);
  shown = Math.min(shown ?? left, left);
  if (left === 0 && navigator.onLine) {
    clearInterval(ticking);
    location.reload();
  }
}

const ticking = setInterval(tick, 250);
document.addEventListener("htmx:afterSwap", tick);
tick();
