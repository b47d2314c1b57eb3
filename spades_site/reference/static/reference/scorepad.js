// Comforts for the scorepad, which works without them. The server does all the scoring.

function helpWithHand(form) {
  const all = Number(form.querySelector("[data-tricks]").dataset.tricks);
  const boxes = (row) => [...form.querySelectorAll(`[data-row=${row}] [type=text]`)];
  const typed = (row) => boxes(row).map((box) => box.value.trim()).filter(Boolean);
  const save = form.querySelector("[data-save]");
  const label = save.textContent;

  /** A row's sum, or NaN if it has words that only the server reads. */
  const sum = (row) =>
    typed(row).reduce((n, text) => n + (/nil/i.test(text) ? 0 : Number(text)), 0);

  function tally(row, words) {
    const note = form.querySelector(`[data-row=${row}] .tally`);
    const known = typed(row).length && Number.isInteger(sum(row));
    note.textContent = known ? words(sum(row)) : "";
    return note;
  }

  function left(taken) {
    if (taken === all) return `All ${all} ✓`;
    return taken < all ? `${all - taken} to go` : `${taken - all} too many`;
  }

  function refresh() {
    if (boxes("bid").length) tally("bid", (bid) => `${bid} of ${all} bid`);
    tally("tricks", left).classList.toggle("complete", sum("tricks") === all);
    const bidsOnly = typed("bid").length && !typed("tricks").length;
    save.textContent = (bidsOnly && save.dataset.bidsLabel) || label;
  }

  form.addEventListener("input", refresh);
  form.addEventListener("focusin", ({ target }) => target.type === "text" && target.select());
  // A phone's Go key moves along the row while it has an empty box.
  form.addEventListener("keydown", (event) => {
    const row = event.key === "Enter" && event.target.closest("[data-row]");
    if (!row || event.target.type !== "text") return;
    const mine = boxes(row.dataset.row);
    const next = mine.slice(mine.indexOf(event.target) + 1).find((box) => !box.value.trim());
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
  if ("draft" in form.dataset) keepDraft(form);
  for (const times of form.querySelectorAll(".reneges select")) {
    if (times.value !== "0") times.closest("details").open = true;
  }
  form.querySelector("[aria-invalid], [role=alert]")?.focus();
  refresh();
}

/** What is typed but not yet saved survives a reload. */
function keepDraft(form) {
  const key = `scorepad:${location.pathname}`;
  const fields = [...form.querySelectorAll(".hand-fields :is(input, select)")];
  const number = form.elements.number.value;
  const property = (field) => (field.type === "checkbox" ? "checked" : "value");
  const store = () => {
    const values = Object.fromEntries(fields.map((field) => [field.name, field[property(field)]]));
    sessionStorage.setItem(key, JSON.stringify({ number, values }));
  };
  try {
    const draft = JSON.parse(sessionStorage.getItem(key));
    if ("refused" in form.dataset) {
      store();
      history.replaceState(null, "", location.href); // A reload then asks nothing about resending.
    } else if (draft?.number === number) {
      for (const field of fields.filter(({ name }) => name in draft.values)) {
        field[property(field)] = draft.values[field.name];
      }
    } else {
      sessionStorage.removeItem(key);
    }
    form.addEventListener("input", store);
  } catch {
    // The browser forbids storage. Saved hands are on the server all the same.
  }
}

function helpWithSetup(form) {
  const names = [...form.querySelectorAll(".names input")];
  function refresh() {
    const { players, partners, preset, dealer } = form.elements;
    const three = players.value ? players.value === "3" : preset.value === "cutthroat";
    const solo = partners.value ? partners.value === "no" : preset.value === "solo";
    form.classList.toggle("alone", three || solo);
    names[3].closest(".field").hidden = three && !names[3].value &&
      document.activeElement !== names[3];
    dealer.options[3].hidden = three;
    names.forEach((box, seat) => {
      dealer.options[seat].textContent = box.value.trim() || box.labels[0].textContent;
    });
  }
  form.addEventListener("input", refresh);
  form.addEventListener("change", refresh);
  form.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-keep-names]")) return;
    const link = new URL(target.href);
    for (const box of [...names, form.elements.dealer]) link.searchParams.set(box.name, box.value);
    target.href = link;
  });
  form.querySelector("[aria-invalid]")?.focus();
  refresh();
}

/** Counts down from the server's figure, so the phone's own time of day doesn't matter. */
function runClock(clock) {
  const end = Date.now() + clock.dataset.seconds * 1000;
  function tick() {
    const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
    if (seconds) return;
    clearInterval(timer);
    clock.hidden = true;
    document.querySelector("#time-up > *").hidden = false;
    ring();
  }
  const timer = setInterval(tick, 500);
  tick();
}

/** Browsers stay silent until the page has been touched, so the notice is what counts. */
function ring() {
  navigator.vibrate?.([300, 150, 300]);
  const audio = new AudioContext();
  for (const delay of [0, 0.45, 0.9]) {
    const tone = new OscillatorNode(audio, { frequency: 880 });
    tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination);
    tone.start(delay);
    tone.stop(delay + 0.25);
  }
}

const clock = document.querySelector("[data-seconds]");
if (clock) runClock(clock);
const hand = document.getElementById("hand-form");
if (hand) helpWithHand(hand);
const setup = document.getElementById("pad-setup");
if (setup) helpWithSetup(setup);
