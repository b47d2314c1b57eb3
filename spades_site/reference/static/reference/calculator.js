// Keeps the sliders consistent with each other. The server does all the scoring.
const form = document.getElementById("calculator");
const field = (name) => form.elements[name];
const sliders = (prefix) => [...form.querySelectorAll(`[type=range][name^="${prefix}"]`)];
const touched = new Map();

/** The tricks must add up, so the sliders left alone longest give way: the opponents' first. */
function balanceTricks(moved) {
  touched.set(moved.name, performance.now());
  const all = sliders("tricks");
  let extra = all.reduce((sum, slider) => sum + slider.valueAsNumber, -moved.max);
  const allied = (slider) => slider.closest("fieldset") === moved.closest("fieldset");
  const when = (slider) => touched.get(slider.name) ?? 0;
  const others = all.filter((slider) => slider !== moved).reverse();
  for (const other of others.sort((a, b) => when(a) - when(b) || allied(a) - allied(b))) {
    const before = other.valueAsNumber;
    other.value = before - extra; // The browser keeps it in range.
    extra -= before - other.valueAsNumber;
  }
}

/** Nil is a tick and also the bid slider's left end; each follows the other. */
function matchNil(seat, changed) {
  const [bid, nil, blindNil] = ["bid", "nil", "blind_nil"].map((key) => field(key + seat));
  if (!nil) return;
  if (bid.valueAsNumber) bid.dataset.number = bid.value;
  if (changed === nil || changed === blindNil) {
    bid.value = changed.checked ? 0 : (bid.dataset.number ?? 1);
    if (blindNil && changed === nil) blindNil.checked = false;
  } else if (!changed && (nil.checked || blindNil?.checked)) {
    bid.value = 0;
  }
  if (blindNil && bid.valueAsNumber) blindNil.checked = false;
  nil.checked = !bid.valueAsNumber && !blindNil?.checked;
}

function showValues() {
  for (const slider of form.querySelectorAll("[type=range]")) {
    const seat = slider.name.match(/^bid(\d)/)?.[1];
    const blind = seat && field(`blind_nil${seat}`)?.checked;
    const nil = blind || (seat && field(`nil${seat}`)?.checked);
    slider.nextElementSibling.textContent = nil ? "Nil" : slider.value;
    slider.setAttribute("aria-valuetext", blind ? "Blind Nil" : nil ? "Nil" : slider.value);
  }
}

function start() {
  for (const bid of sliders("bid")) matchNil(bid.name.slice(-1));
  showValues();
}

// While capturing, so that htmx sends the values as they are afterwards.
form.addEventListener("input", ({ target }) => {
  if (!target.closest("#sliders")) return;
  if (target.name.startsWith("tricks")) balanceTricks(target);
  else matchNil(target.name.slice(-1), target);
  showValues();
}, true);

// The address holds the hand, so it survives a reload and can be sent to someone.
form.addEventListener("change", () => {
  const filled = [...new FormData(form)].filter(([, value]) => value !== "");
  history.replaceState(null, "", `?${new URLSearchParams(filled)}`);
});
form.addEventListener("htmx:afterSettle", start);
start();
