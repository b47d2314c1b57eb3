// Shows what each untouched house rule means in the chosen game. The form works without this.
const optionsOf = (root) => [...root.querySelectorAll(".options :is(input, select)")];

function refresh(root) {
  const usual = JSON.parse(root.dataset.usual);
  const values = { ...usual.classic, ...usual[root.querySelector(".presets :checked")?.value] };
  let changed = 0;
  for (const field of optionsOf(root)) {
    const words = `As usual: ${values[field.name.split("-").pop()]}`;
    if (field.options) field.options[0].textContent = words;
    else field.placeholder = words;
    changed += field.classList.toggle("changed", field.value.trim() !== "");
  }
  const badge = root.querySelector("[data-changed]");
  badge.textContent = `${changed} changed`;
  badge.hidden = root.querySelector("[data-clear-rules]").hidden = !changed;
}

function refreshAll() {
  document.querySelectorAll(".rules-fields").forEach(refresh);
}

document.addEventListener("click", ({ target }) => {
  const root = target.closest("[data-clear-rules]")?.closest(".rules-fields");
  if (!root) return;
  for (const field of optionsOf(root)) field.value = "";
  root.querySelector("summary").focus();
  root.dispatchEvent(new Event("change", { bubbles: true }));
});
for (const event of ["input", "change", "htmx:load"]) document.addEventListener(event, refreshAll);
window.addEventListener("pageshow", refreshAll);
refreshAll();
document.querySelector(".rules-fields [aria-invalid]")?.focus();
