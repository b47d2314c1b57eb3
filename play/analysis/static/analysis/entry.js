// The entry form counts the cards as they are tapped. It works without this.
import { announce } from "../play/announce.js";
import { refreshStops } from "../play/arrows.js";

const form = document.getElementById("entry");
const ticked = (hand) => hand.querySelectorAll(":checked");
const inWords = ({ length }) => `${length} card${length === 1 ? "" : "s"}`;

function recount() {
  const mine = ticked(form.querySelector("[data-hand]"));
  document.getElementById("count").textContent = mine.length ? inWords(mine) : "";
}

form.addEventListener("change", ({ target }) => {
  if (!target.closest(".pack")) return;
  recount();
  announce(inWords(ticked(target.closest("[data-hand]"))));
});

form.addEventListener("click", ({ target }) => {
  const hand = target.closest("[data-clear]")?.closest("[data-hand]");
  if (!hand) return;
  for (const box of ticked(hand)) box.checked = false;
  hand.querySelector(".typed input").value = "";
  recount();
  announce("Cleared.");
});

// After Back, the browser puts the ticks back later than this script runs.
window.addEventListener("pageshow", recount);
refreshStops(form);
