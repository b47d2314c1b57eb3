// How this browser likes the site. Not deferred, so no page flashes the wrong theme.
(() => {
  const root = document.documentElement;
  const defaults = { theme: "auto", deck: "", sound: "", motion: "on", keys: "on", taps: "" };
  for (const [name, fallback] of Object.entries(defaults)) {
    try {
      root.dataset[name] = localStorage.getItem(`spades.${name}`) ?? fallback;
    } catch {
      root.dataset[name] = fallback; // Storage is switched off.
    }
  }

  // A setting may have a box in the menu and another at the table.
  function showSettings() {
    for (const input of document.querySelectorAll("[data-display]")) {
      input.checked = root.dataset[input.dataset.display] === input.value;
    }
  }

  window.keepSetting = (name, value) => {
    root.dataset[name] = value;
    showSettings();
    try {
      localStorage.setItem(`spades.${name}`, value);
    } catch { /* It lasts for this page. */ }
  };

  document.addEventListener("DOMContentLoaded", showSettings);
  document.addEventListener("change", ({ target: { dataset, checked, value } }) => {
    if (dataset.display) keepSetting(dataset.display, checked ? value : "");
  });
})();
