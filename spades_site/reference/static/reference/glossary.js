// Narrows the glossary as you type: by name, or by definition when no name matches.
const filter = document.getElementById("term-filter");
const search = document.getElementById("term-search");
const terms = [...document.querySelectorAll(".terms > div")];

function narrow() {
  const word = search.value.trim().toLowerCase();
  const kind = filter.querySelector(":checked").value;
  const ofKind = terms.filter((term) => !kind || term.dataset.kind === kind);
  const having = (text) => ofKind.filter((term) => text(term).toLowerCase().includes(word));
  let shown = having((term) => term.dataset.words);
  if (!shown.length) shown = having((term) => term.textContent);
  for (const term of terms) term.hidden = !shown.includes(term);
  const count = shown.length ? `${shown.length} of ${terms.length} words.` : "No word matches.";
  document.getElementById("term-count").textContent = word || kind ? count : "";
}

filter.hidden = false;
filter.addEventListener("input", narrow);
// Showing the filter has pushed a linked term down the page.
document.querySelector(".terms > :target")?.scrollIntoView();
