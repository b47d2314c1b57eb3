// A huge paste or file is refused unsent.
document.addEventListener("input", ({ target }) => {
  const largest = Number(target.dataset.largest);
  if (!largest) return;
  const size = target.files ? target.files[0]?.size : target.value.length;
  const refusal = `The record is too large: the limit is ${largest / 1024} KiB.`;
  target.setCustomValidity(size > largest ? refusal : "");
  target.reportValidity();
});
