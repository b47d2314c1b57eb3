// The studio's lists: reordering by drag or by arrow buttons, and asking before a deletion.
import { announce } from "../play/announce.js";
import { send } from "./requests.js";

const EDGE = 70;
let moving = false;

async function reorder(form, changes) {
  if (moving) return;
  moving = true;
  const body = new FormData(form);
  for (const [name, value] of Object.entries(changes)) body.set(name, value);
  const focused = document.activeElement.id;
  const note = document.getElementById("note")?.value;
  const reply = await send(form.action, body);
  moving = false;
  if (!reply) return false;
  announce(reply.page.querySelector(".messages")?.textContent);
  document.getElementById("studio").replaceWith(reply.page.getElementById("studio"));
  window.htmx.process(document.getElementById("studio"));
  if (note && document.getElementById("note")) document.getElementById("note").value = note;
  const button = document.getElementById(focused);
  (button?.disabled ? button.form.querySelector("button:enabled") : button)?.focus();
  return true;
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm)) event.preventDefault();
  if (!("order" in form.dataset)) return;
  event.preventDefault();
  reorder(form, { place: submitter.value });
});

/** Put the row where the pointer is, in the nearest list of its kind. */
function follow(row, lists, y) {
  const distance = (list) => {
    const { top, bottom } = list.getBoundingClientRect();
    return Math.max(top - y, y - bottom, 0);
  };
  const list = lists.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  const next = [...list.children].find((other) => {
    const { top, height } = other.getBoundingClientRect();
    return other !== row && y < top + height / 2;
  });
  if (row.parentElement !== list || row.nextElementSibling !== (next ?? null)) {
    list.insertBefore(row, next ?? null);
  }
}

// Pointer events, because HTML's own drag and drop doesn't work by touch everywhere.
document.addEventListener("pointerdown", (start) => {
  const row = start.target.closest(".handle")?.closest("[data-item]");
  if (!row || start.button || moving) return;
  start.preventDefault();
  const home = row.parentElement;
  const neighbour = row.nextElementSibling;
  const lists = [...document.querySelectorAll(`[data-list="${home.dataset.list}"]`)];
  const dragging = new AbortController();
  const on = (name, handler) => document.addEventListener(name, handler, dragging);
  let y = start.clientY;
  const scroller = setInterval(() => {
    const step = y < EDGE ? -14 : y > innerHeight - EDGE ? 14 : 0;
    if (!step || y === start.clientY) return;
    scrollBy(0, step);
    follow(row, lists, y);
  }, 16);
  row.classList.add("dragged");

  async function finish(dropped) {
    dragging.abort();
    clearInterval(scroller);
    row.classList.remove("dragged");
    const list = row.parentElement;
    if (list === home && row.nextElementSibling === neighbour) return;
    const changes = { place: [...list.children].indexOf(row) };
    if (list.dataset.course) changes.course = list.dataset.course;
    const saved = dropped && (await reorder(row.querySelector("[data-order]"), changes));
    if (!saved) home.insertBefore(row, neighbour);
  }

  on("pointermove", (event) => follow(row, lists, y = event.clientY));
  on("pointerup", () => finish(true));
  on("pointercancel", () => finish(false));
  on("keydown", (event) => event.key === "Escape" && finish(false));
});

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.most) return;
  const tooMany = target.files.length > Number(target.dataset.most);
  target.setCustomValidity(tooMany ? `Import at most ${target.dataset.most} files at once.` : "");
});
