// Sheets and menus for browsers without popovers: Safari before 17, Firefox before 125.
// One is open at a time. A style rule shows it, because a morph would remove a class.
const styles = document.querySelector('link[href$="site.css"]').sheet;
const rule =
  styles.cssRules[styles.insertRule(":not(*) { display: block }", styles.cssRules.length)];
let open, opener;

function tell(sheet, newState) {
  sheet.dispatchEvent(Object.assign(new Event("toggle"), { newState }));
}

function hide() {
  if (!open) return;
  const sheet = open;
  if (sheet.contains(document.activeElement)) opener?.focus();
  rule.selectorText = ":not(*)";
  open = null;
  tell(sheet, "closed");
}

function show(sheet) {
  hide();
  [open, opener] = [sheet, document.activeElement];
  rule.selectorText = `#${CSS.escape(sheet.id)}`;
  // A real popover comes next in the tab order. This one may be anywhere in the page.
  (sheet.querySelector("[autofocus]") ?? sheet.querySelector("button, a[href]"))?.focus();
  tell(sheet, "open");
}

HTMLElement.prototype.showPopover = function () {
  show(this);
};
HTMLElement.prototype.hidePopover = function () {
  if (this === open) hide();
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[popovertarget]");
  const sheet = button && document.getElementById(button.getAttribute("popovertarget"));
  if (sheet && sheet !== open && button.getAttribute("popovertargetaction") !== "hide") show(sheet);
  else if (sheet || !open?.contains(target)) hide();
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
