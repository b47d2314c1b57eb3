// What every page needs: saying when a request fails, and copy buttons.
import { announce, trouble } from "../play/announce.js";

document.addEventListener("htmx:sendError", () => {
  trouble("You seem to be offline, so that didn't go through. Try again when you're back.");
});

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const reason = page.querySelector(".empty p")?.textContent;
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
