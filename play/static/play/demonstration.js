// "Show me": opens the sheet when it arrives, and steps through its tricks.
import { announce, spoken } from "./announce.js";

const opened = new WeakSet();

export function openDemonstration(table) {
  const sheet = table.querySelector("[data-demonstration]");
  if (!sheet || opened.has(sheet)) return;
  opened.add(sheet);
  sheet.showPopover();
  step(sheet, 0);
}

export function onStep({ target }) {
  const button = target.closest("[data-step-by]:not([aria-disabled])");
  if (button) {
    announce(spoken(step(button.closest("[data-demonstration]"), +button.dataset.stepBy)));
  }
}

/** Move this many tricks on, and return the one now shown. */
function step(sheet, by) {
  const steps = [...sheet.querySelectorAll("[data-step]")];
  const index = steps.findIndex((each) => !each.hidden) + by;
  steps.forEach((each, place) => (each.hidden = place !== index));
  for (const button of sheet.querySelectorAll("[data-step-by]")) {
    if (steps[index + Number(button.dataset.stepBy)]) button.removeAttribute("aria-disabled");
    else button.setAttribute("aria-disabled", "true");
  }
  return steps[index];
}
