// Help with writing: suit symbols, emphasis, the engine's numbers and the coach's wording.
const SUITS = { s: "♠", h: "♥", c: "♣", d: "♦" };
const SHORTHAND = /(?:^|[^\p{L}\d])((10|[2-9jqka])?!([shcd]))$/iu;
let current = "text";

function write(field, text, start = field.selectionStart, end = field.selectionEnd) {
  field.focus();
  field.setRangeText(text, start, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-words]")) current = target.id;
});

document.addEventListener("input", ({ target: field, inputType }) => {
  if (inputType !== "insertText" || !field.matches("[data-words]")) return;
  const end = field.selectionEnd;
  const [, typed, rank = "", suit] = field.value.slice(0, end).match(SHORTHAND) ?? [];
  if (typed) write(field, rank.toUpperCase() + SUITS[suit.toLowerCase()], end - typed.length, end);
});

// A phone would otherwise put its keyboard away at each symbol.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("#toolbar button")) event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const { insert, wrap, fill, text } = button?.dataset ?? {};
  const field = document.getElementById(fill ?? current) ?? document.getElementById("text");
  if (fill) write(field, text);
  if (insert) {
    button.closest("[popover]")?.hidePopover();
    write(field, insert);
  }
  if (wrap) {
    const start = field.selectionStart;
    // Markdown ignores emphasis that ends in a space, which a double click often selects.
    const chosen = field.value.slice(start, field.selectionEnd).trimEnd();
    write(field, wrap + chosen + wrap, start, start + chosen.length);
    field.setSelectionRange(start + wrap.length, start + wrap.length + chosen.length);
  }
});
