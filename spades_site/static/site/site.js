// What every page needs: the time zone, htmx's requests and their failures, and copy buttons.
import { announce, trouble } from "../play/announce.js";

if (!("popover" in HTMLElement.prototype)) import("./popovers.js");

const YEAR = 365 * 24 * 3600;
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
document.cookie = `time_zone=${timeZone}; path=/; max-age=${YEAR}; samesite=lax`;

// Until an answer arrives, sending the same thing again is a repeat. See play/web/repeats.py.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
let requestKey = newKey();

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["Idempotency-Key"] = requestKey;
});

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.requestConfig.verb === "post") requestKey = newKey();
});

document.addEventListener("htmx:sendError", () => {
  trouble("You seem to be offline, so that didn't go through. Try again when you're back.");
});

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const reason = page.querySelector(".empty p")?.textContent.trim();
  trouble(reason || `That didn't work (error ${xhr.status}). Reload the page and try again.`);
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) trouble("");
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = "Copied";
    announce("Copied.");
  } catch {
    announce("The link is selected. Copy it from here."); // There is no clipboard over plain HTTP.
  }
});
