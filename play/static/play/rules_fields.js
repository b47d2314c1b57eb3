// Keeps a rules form short: it puts away what other answers have settled, says what each untouched
// option means in the chosen game, and lists what differs. The form works without this.
const FORM = "[data-usual]";

/** An option's one control, or its radio buttons. */
const controlsOf = (root, name) => [...root.querySelectorAll(`[data-option="${name}"]`)];
const chosenOf = (controls) => controls.find((each) => each.type !== "radio" || each.checked);

/** Whether `name=value` or `name!=value` holds. */
function holds(term, values) {
  const [, name, not, value] = term.match(/^(\w+)(!?)=(.*)$/);
  return (values[name] === value) !== Boolean(not);
}

function inWords(control, value) {
  const answer = [...control.options ?? []].find((option) => value && option.value === value);
  return answer?.textContent ?? (value || "none");
}

/** A blank control follows the chosen game, and says so. */
function showUsual(control, usual) {
  const words = `As usual: ${inWords(control, usual)}`;
  if (control.options) control.options[0].textContent = words;
  else control.placeholder = words;
}

/** Offers the answers that need partners only when there are some. */
function offerAnswers(controls, forPartners, partnered, fallback) {
  const answers = controls[0].options ? [...controls[0].options] : controls;
  const picked = controls[0].options ? "selected" : "checked";
  for (const answer of answers.filter(({ value }) => forPartners.includes(value))) {
    (answer.closest("label") ?? answer).hidden = answer.disabled = !partnered;
    if (!partnered && answer[picked]) {
      answers.find(({ value }) => value === fallback)[picked] = true;
    }
  }
}

function refresh(root) {
  const { games, options, forPartners } = JSON.parse(root.dataset.usual);
  const preset = root.querySelector(".presets :checked");
  const game = games[preset?.value] ?? {};
  const values = {};
  const differences = [];
  for (const [name, { usual: classic, needs }] of Object.entries(options)) {
    const usual = game[name] ?? classic;
    const controls = controlsOf(root, name);
    values[name] = usual;
    if (!controls.length) continue;

    // What the game itself sets stays in sight, as does an error: either may have to be changed.
    const open = needs.every((terms) => terms.some((term) => holds(term, values)));
    const shown = open || name in game || controls[0].hasAttribute("aria-invalid");
    controls[0].closest(".field, fieldset").hidden = !shown;
    for (const control of controls) control.disabled = !shown;
    if (!shown) continue;

    const partnered = values.players === "4" && values.partners === "yes";
    if (name in forPartners) offerAnswers(controls, forPartners[name], partnered, classic);
    const control = chosenOf(controls) ?? controls[0];
    values[name] = chosenOf(controls)?.value.trim() || usual;
    if (preset) showUsual(control, usual);
    if (control.classList.toggle("changed", values[name] !== usual) && control.closest("details")) {
      differences.push(`${control.labels[0].textContent}: ${inWords(control, values[name])}`);
    }
  }
  for (const topic of root.querySelectorAll(".rules-topic")) {
    topic.hidden = !topic.querySelector(".field:not([hidden])");
  }
  root.querySelector("[data-changed]").textContent = differences.join(" · ");
  root.querySelector("[data-clear-rules]")?.toggleAttribute("hidden", !differences.length);
}

function refreshAll() {
  document.querySelectorAll(FORM).forEach(refresh);
}

document.addEventListener("click", ({ target }) => {
  const root = target.closest("[data-clear-rules]")?.closest(FORM);
  if (!root) return;
  for (const control of root.querySelectorAll("[data-option]")) control.value = "";
  root.querySelector("summary").focus();
  root.dispatchEvent(new Event("change", { bubbles: true }));
});
// While capturing, so that a form sent on change leaves out what has just been put away.
for (const event of ["input", "change"]) document.addEventListener(event, refreshAll, true);
document.addEventListener("htmx:load", refreshAll);
window.addEventListener("pageshow", refreshAll);
refreshAll();
document.querySelector(`${FORM} [data-option][aria-invalid]`)?.focus();
