// The step editor. The server redraws it after each click and each pause in typing.
import { announce, spoken } from "../play/announce.js";
import { refreshStops } from "../play/arrows.js";
import { morph } from "../play/morph.js";
import { send } from "./requests.js";
import "./typing.js";

const PAUSE = 350;
const form = document.getElementById("editor");
const byId = (id) => document.getElementById(id);
const fieldsOf = (root) => [...root.querySelectorAll("input:not([type=hidden]), select, textarea")];

const earlier = [];
let queue = Promise.resolve();
let waiting = 0;
let pause = null;
let untold = false; // Typed, and not yet seen by the server.
let lastTypedIn = null;
let leaving = false;

/** Requests go one at a time, each with the state that the one before brought back. */
function enqueue(job) {
  clearTimeout(pause);
  pause = null;
  waiting += 1;
  form.dataset.busy = "";
  queue = queue.then(job).finally(() => {
    waiting -= 1;
    form.toggleAttribute("data-busy", Boolean(waiting || pause));
  });
}

async function submit(name, value) {
  if (leaving) return;
  const body = new FormData(form);
  body.set(name, value);
  const before = byId("state").value;
  const typedIn = value ? null : document.activeElement.id;
  untold = false;
  if (!(await exchange(body, !value))) {
    untold = true;
    return;
  }
  if (content(before) === content(byId("state").value)) return;
  if (!typedIn || typedIn !== lastTypedIn) earlier.push(before);
  lastTypedIn = typedIn;
  byId("undo").disabled = !earlier.length;
}

async function undo() {
  if (!earlier.length) return;
  const body = new FormData();
  for (const name of ["csrfmiddlewaretoken", "base"]) body.set(name, form.elements[name].value);
  body.set("state", earlier.at(-1));
  if (!(await exchange(body, false))) return;
  earlier.pop();
  lastTypedIn = null;
  byId("undo").disabled = !earlier.length;
  announce("Undone.");
}

const content = (state) => JSON.stringify({ ...JSON.parse(state), desk: null });

async function exchange(body, onlyTyping) {
  const sent = new Map(fieldsOf(form).map((field) => [field.name, field.value]));
  const reply = await send(form.action, body);
  if (reply?.leave) {
    leaving = true;
    // The step is stored now, so Back must open it and not the blank form that it began as.
    history.replaceState(null, "", form.action);
    location.assign(reply.leave);
  }
  if (!reply?.page) return false;
  if (reply.page.documentElement.dataset.release !== document.documentElement.dataset.release) {
    // The site was upgraded. A plain post brings its new scripts, and takes the work along.
    leaving = true;
    const fresh = reply.page.getElementById("editor");
    form.replaceWith(fresh);
    fresh.submit();
    return false;
  }
  redraw(reply.page.getElementById("editor"), sent, onlyTyping);
  if (byId("base").value) history.replaceState(null, "", form.action);
  return true;
}

function redraw(fresh, sent, onlyTyping) {
  const focused = document.activeElement;
  const values = new Map(fieldsOf(fresh).map((field) => [field.name, field.value]));
  for (const field of fieldsOf(form)) {
    // The server trims text, which would take a space from under the cursor.
    const trimmed = field.value.trim() === values.get(field.name);
    const inUse = field === focused && !field.options && (onlyTyping || trimmed) &&
      !("whenDone" in field.dataset);
    if (inUse || field.value !== sent.get(field.name)) values.set(field.name, field.value);
  }
  for (const field of fieldsOf(fresh)) field.value = values.get(field.name);
  // What the author has folded or unfolded stays so, and so does a conflict while they type.
  for (const part of fresh.querySelectorAll("details[id]")) {
    part.open = (byId(part.id) ?? part).open || Boolean(part.querySelector("[aria-invalid]"));
  }
  const conflict = onlyTyping && byId("conflict")?.cloneNode(true);
  if (conflict) fresh.querySelector("#columns").before(conflict);
  fresh.querySelector("#undo").disabled = !earlier.length;
  fresh.dataset.busy = "";
  const heard = new Set(sayings());
  morph(form, fresh);
  for (const field of fieldsOf(form)) {
    if (field.value !== values.get(field.name)) field.value = values.get(field.name);
  }
  refreshStops(form);
  for (const words of sayings()) if (!heard.has(words)) announce(words);
  if (!onlyTyping) form.querySelector("#conflict, [aria-invalid]")?.focus();
  if (focused.id && (document.activeElement === document.body || focused.disabled)) {
    refocus(focused.id);
  }
}

const sayings = () =>
  [...form.querySelectorAll("#said p, #impossible, .errorlist, #main-column [data-say]")].map(
    spoken,
  );

/** The pressed button is gone, as a played card is, so go on to the likeliest next one. */
function refocus(id) {
  const same = byId(id);
  const next = form.querySelector("[data-next]") ?? form.querySelector(".tabs [aria-current]");
  (same && !same.disabled ? same : (next ?? byId("save"))).focus({ preventScroll: true });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value } = event.submitter;
  const elsewhere = /^(tab|propose)\b/.test(value) && !event.submitter.closest("#tabs, #decisions");
  enqueue(async () => {
    await submit(name, value);
    if (!elsewhere || form.querySelector("[aria-invalid]")) return;
    form.querySelector("#tabs [aria-current]").focus({ preventScroll: true });
    byId("tabs").scrollIntoView();
  });
});

// Half a hand would be refused, or would undo the recording, so typed cards wait until they're done.
form.addEventListener("focusout", ({ target }) => {
  if (untold && "whenDone" in target.dataset) enqueue(() => submit("do", ""));
});

form.addEventListener("input", ({ target }) => {
  untold = true;
  if ("whenDone" in target.dataset) return;
  form.dataset.busy = "";
  clearTimeout(pause);
  pause = setTimeout(() => enqueue(() => submit("do", "")), target.options ? 0 : PAUSE);
});

form.addEventListener("click", ({ target }) => {
  if (target.id !== "undo") return;
  if (untold) enqueue(() => submit("do", ""));
  enqueue(undo);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  byId("save").click();
});

addEventListener("beforeunload", (event) => {
  if (!leaving && (untold || waiting || "unsaved" in form.dataset)) event.preventDefault();
});

// Coming back to a page that was saved and left: what it holds is out of date.
addEventListener(
  "pageshow",
  ({ persisted }) => persisted && leaving && location.replace(form.action),
);

refreshStops(form);
