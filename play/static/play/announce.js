// The page's live regions. They sit outside anything that is swapped, or readers would lose them.
const KEPT_LINES = 30;

export function announce(text) {
  const log = document.getElementById("announcer");
  if (!log || !text) return;
  const line = document.createElement("p");
  line.textContent = text;
  log.append(line);
  while (log.childElementCount > KEPT_LINES) log.firstElementChild.remove();
}

/** Show a banner until it is cleared with an empty string. */
export function trouble(text) {
  const banner = document.getElementById("trouble");
  if (banner && banner.textContent !== text) banner.textContent = text;
}

/** An element's words as a reader would say them: "king of hearts" for K♥. */
export function spoken(element) {
  const copy = element.cloneNode(true);
  for (const skipped of copy.querySelectorAll("[aria-hidden=true], [hidden], [popover]")) {
    skipped.remove();
  }
  for (const picture of copy.querySelectorAll("[role=img]")) {
    picture.replaceWith(` ${picture.getAttribute("aria-label")} `);
  }
  for (const block of copy.querySelectorAll("p, li, h2, h3, td, th")) block.append(" ");
  return copy.textContent.replace(/\s+/g, " ").replace(/ ([.,;:?!])/g, "$1").trim();
}
