// Arrow keys step through a hand, in a review or on the analysis board.
const OWN_ARROWS = "[data-card], #bids, [data-arrows], [popover]";

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Within the hand the arrows go by card, and within the coach's panel they scroll.
  const scrolls = /Up|Down/.test(event.key) ? "#coach, #hand-score" : ".scroll";
  if (event.target.closest(`${OWN_ARROWS}, ${scrolls}`)) return;
  const button = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
});
