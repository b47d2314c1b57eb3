// Moves that take more than one press: the cards of a pass, and an offer "and a possible".
// What is picked lives in aria-pressed, and is written into the value of the button that sends it.
import { announce } from "./announce.js";

export const picked = (table) => [...table.querySelectorAll('[data-toggle][aria-pressed="true"]')];

/** Pick these again after an update, if they can still be picked. */
export function repick(table, buttons) {
  if (!buttons.length) return;
  for (const button of buttons) {
    if (button.matches("[data-toggle]")) button.setAttribute("aria-pressed", "true");
  }
  showPass(table);
  showOffers(table);
}

export function onChoice(table, event) {
  const button = event.target.closest("button");
  if (button?.matches("[data-toggle]")) {
    button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true");
    showOffers(table);
    announce(showPass(table));
  } else if (button?.matches("#pass[aria-disabled]")) {
    event.preventDefault();
    announce(button.textContent.trim());
  }
}

/** Bring the Pass button up to date, and return what is left to do. */
function showPass(table) {
  const send = table.querySelector("#pass");
  if (!send) return "";
  const cards = picked(table).map((card) => card.dataset.card);
  const missing = send.dataset.size - cards.length;
  send.value = ["pass", ...cards].join(" ");
  if (missing) {
    send.setAttribute("aria-disabled", "true");
    send.textContent = missing > 0 ? `Pick ${missing} more` : `Put ${-missing} back`;
    return `${send.textContent}.`;
  }
  send.removeAttribute("aria-disabled");
  send.textContent = cards.length === 1 ? "Pass this card" : "Pass these cards";
  return "Ready. Press the Pass button, or P.";
}

function showOffers(table) {
  const toggle = table.querySelector("#possible");
  if (!toggle) return;
  const possible = toggle.getAttribute("aria-pressed") === "true";
  for (const button of table.querySelectorAll("[data-bid]")) {
    const { bid } = button.dataset;
    const words = possible ? `${bid} and a possible` : bid;
    button.textContent = possible ? `${bid}+` : bid;
    button.value = `offer ${button.textContent}`;
    const label = button.getAttribute("aria-label");
    button.setAttribute("aria-label", label.replace(/\d+( and a possible)?/, words));
  }
}
