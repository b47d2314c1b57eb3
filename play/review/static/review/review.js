// Arrow keys step through a hand, swapped panels are announced, and a huge file is refused unsent.
import { announce } from "../play/announce.js";

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Within the hand the arrows go by card, and within the coach's panel they scroll.
  const scrolls = /Up|Down/.test(event.key) ? "#coach, #hand-score" : ".scroll";
  if (event.target.closest(`[data-card], [popover], ${scrolls}`)) return;
  const button = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
});

document.addEventListener("htmx:afterSwap", ({ target }) => announce(target.dataset?.announce));

document.addEventListener("input", ({ target }) => {
  const largest = Number(target.dataset.largest);
  if (!largest) return;
  const size = target.files ? target.files[0]?.size : target.value.length;
  const refusal = `The record is too large: the limit is ${largest / 1024} KiB.`;
  target.setCustomValidity(size > largest ? refusal : "");
  target.reportValidity();
});
