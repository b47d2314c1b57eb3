// Theme, deck and sound, kept in this browser. Not deferred, so no page flashes the wrong theme.
(() => {
  const root = document.documentElement;
  const defaults = { theme: "auto", deck: "", sound: "" };
  for (const [name, fallback] of Object.entries(defaults)) {
    try {
      root.dataset[name] = localStorage.getItem(`spades.${name}`) ?? fallback;
    } catch {
      root.dataset[name] = fallback; // Storage is switched off.
    }
  }
  document.addEventListener("DOMContentLoaded", () => {
    for (const input of document.querySelectorAll("[data-display]")) {
      const name = input.dataset.display;
      input.checked = root.dataset[name] === input.value;
      input.addEventListener("change", () => {
        root.dataset[name] = input.checked ? input.value : "";
        localStorage.setItem(`spades.${name}`, root.dataset[name]);
      });
    }
  });
})();
