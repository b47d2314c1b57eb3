// Keeps a watched scorepad up to date, and announces each piece of news once.
import { announce, spoken, trouble } from "../play/announce.js";
import { morph } from "../play/morph.js";

const PAUSE = 3000;
const PATIENCE = 8000;
const watched = document.getElementById("watched");
const news = () => [...watched.querySelectorAll("[data-say]")].map(spoken);

function show(page) {
  if (page.documentElement.dataset.release !== document.documentElement.dataset.release) {
    return location.reload();
  }
  const heard = news();
  morph(watched, page.getElementById("watched"));
  document.title = page.title;
  announce(news().filter((line) => !heard.includes(line)).join(" "));
}

/** Returns what has gone wrong, or "" if the page is now up to date. */
async function refresh() {
  try {
    const reply = await fetch(location.pathname, { signal: AbortSignal.timeout(PATIENCE) });
    if (reply.status === 404) return "The scorer has deleted this game.";
    if (!reply.ok) return "The site isn't answering, so this score may be out of date.";
    show(new DOMParser().parseFromString(await reply.text(), "text/html"));
    return "";
  } catch {
    return "You seem to be offline, so this score may be out of date.";
  }
}

async function poll() {
  if (!document.hidden) trouble(await refresh());
  setTimeout(poll, PAUSE);
}

setTimeout(poll, PAUSE);
