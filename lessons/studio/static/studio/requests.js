// Sends a studio form without leaving the page, so that a failure costs nothing that was typed.
import { trouble } from "../play/announce.js";

const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
// A save whose answer was lost is a repeat when it is sent again. See play/web/repeats.py.
let saveKey = newKey();

/** The page that comes back, or `{ leave }` with an address, or null after saying what failed. */
export async function send(url, body) {
  // Logging in again, in another tab, changes the token.
  if (csrfToken()) body.set("csrfmiddlewaretoken", csrfToken());
  let response, text;
  try {
    response = await fetch(url, {
      method: "POST",
      body: new URLSearchParams(body),
      headers: { "HX-Request": "true", ...(body.has("save") && { "Idempotency-Key": saveKey }) },
    });
    text = await response.text();
    saveKey = newKey();
  } catch {
    trouble("You seem to be offline, so that didn't go through. Your work is still on this page.");
    return null;
  }
  if (response.headers.has("HX-Redirect")) return { leave: response.headers.get("HX-Redirect") };
  const page = new DOMParser().parseFromString(text, "text/html");
  if (page.getElementById("studio")) {
    trouble("");
    return { page };
  }
  const reason = response.redirected
    ? "You've been logged out. Log in again in another tab, then try again here."
    : page.querySelector(".empty p")?.textContent || `That didn't work (error ${response.status}).`;
  trouble(`${reason} Your work is still on this page.`);
  return null;
}
