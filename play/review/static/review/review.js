// Swapped panels are announced.
import { announce } from "../play/announce.js";

document.addEventListener("htmx:afterSwap", ({ target }) => announce(target.dataset?.announce));
