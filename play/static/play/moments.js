// A banner over the felt for a Nil, a set or a bag penalty. Its event has been announced already.
import { still } from "./motion.js";
import { sound } from "./sound.js";

const SHOWN_FOR = 2200;
const PIECES = 18;

/** Spades fly out from the middle of `stage`. */
function confetti(stage) {
  for (let index = 0; index < PIECES; index++) {
    const piece = Object.assign(document.createElement("span"), { className: "confetti" });
    piece.textContent = "♠\ufe0e";
    const angle = 2 * Math.PI * index / PIECES;
    const reach = index % 2 ? 150 : 220;
    const [x, y] = [reach * Math.cos(angle), reach * Math.sin(angle) + 60];
    const end = { translate: `${x}px ${y}px`, rotate: `${index * 40}deg` };
    stage.append(piece);
    piece.animate([{}, { opacity: 1, offset: 0.85 }, { ...end, opacity: 0 }], {
      duration: 1400,
      easing: "ease-out",
      fill: "forwards",
    });
  }
}

/** `news` are the elements of the events that are new. */
export function showMoments(table, news) {
  const banners = news.flatMap((event) => [...event.querySelectorAll("[data-moment]")]);
  if (!banners.length) return;
  const isNil = (banner) => banner.dataset.moment === "nil";
  const isGood = (banner) => isNil(banner) === (banner.dataset.for === "us");
  sound(banners.some(isGood) ? "good" : "bad");
  // Without motion the score is there at once, and has these lines marked.
  if (still() && table.querySelector("#hand-score")) return;

  document.querySelector(".moments")?.remove();
  const stage = Object.assign(document.createElement("div"), { className: "moments" });
  stage.setAttribute("aria-hidden", "true");
  const felt = table.querySelector("#felt").getBoundingClientRect();
  for (const edge of ["left", "top", "width", "height"]) stage.style[edge] = `${felt[edge]}px`;
  for (const banner of banners) {
    const copy = stage.appendChild(banner.cloneNode(true));
    copy.hidden = false;
    copy.classList.toggle("good", isGood(banner));
  }
  document.body.append(stage);
  if (!still() && banners.some((banner) => isNil(banner) && isGood(banner))) confetti(stage);
  setTimeout(() => stage.remove(), SHOWN_FOR);
}
