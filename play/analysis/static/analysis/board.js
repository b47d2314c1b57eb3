// The cards on offer for another seat are one stop for Tab, each time that they are redrawn.
import { refreshStops } from "../play/arrows.js";

document.addEventListener("htmx:afterSettle", () => refreshStops(document));
refreshStops(document);
