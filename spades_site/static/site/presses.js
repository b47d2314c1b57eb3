// The second half of a double press does nothing, whatever has appeared in the first one's place.
//
// After a press that sends something, follows a link or toggles a sheet, an unseen shield covers
// that spot for a moment. A press elsewhere works at once, and a tool that drives the browser sees
// the shield and waits. Enter is ignored as long, unless the player has moved the focus.
// A press is judged by when it was made, however late a busy page comes to handle it.
// `data-repeatable`, on a control or around it, exempts one that is meant to be pressed quickly.
// Not deferred, so that the shield is up before a new page can be pressed.
(() => {
  const TAIL_MS = 350;
  const SHIELD_PX = { touch: 56, pen: 32, mouse: 16 };
  const shield = document.createElement("div");
  let click; // The click being handled, which may turn out to do something.
  let press; // The last one that did: { at, x, y, size, endedAt }, with no size if it was a key.
  let pointerType, keyAt, focusLeftOn, timer;

  // Storage may be switched off. The guard then works within a page.
  function stored(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`spades.${name}`));
    } catch {
      return null;
    }
  }

  const madeAt = (event) => Date.now() - (performance.now() - event.timeStamp);

  function inTail(at) {
    const tail = stored("press-tail") ?? TAIL_MS;
    if (!press || !tail || Date.now() < press.at) return false;
    return at < Math.min(press.at + tail, press.endedAt ?? Infinity);
  }

  // The page moves the focus only as it changes, so any other move is the player's.
  const changes = new MutationObserver(() => (focusLeftOn = document.activeElement));

  function guard(latest) {
    press = latest;
    focusLeftOn = document.activeElement;
    if (!press) return;
    if (!press.size) {
      changes.observe(document, { childList: true, attributes: true, subtree: true });
    }
    keepShield();
  }

  function keepShield() {
    clearTimeout(timer);
    if (!inTail(Date.now())) {
      // The press is remembered, since its second half may still be waiting to be handled.
      if (press) press.endedAt ??= Date.now();
      return shield.remove();
    }
    timer = setTimeout(keepShield, 16);
    const { x, y, size } = press;
    if (!size) return shield.remove();
    shield.style.cssText = `position: fixed; z-index: 9999; touch-action: manipulation;
      left: ${x - size / 2}px; top: ${y - size / 2}px; width: ${size}px; height: ${size}px`;
    // An open sheet is drawn above all that is outside it.
    const sheet = [...document.querySelectorAll("[popover]")].findLast((each) => each.offsetWidth);
    const holder = sheet ?? document.documentElement;
    if (shield.parentElement !== holder) holder.append(shield);
  }

  function release() {
    press = null;
    shield.remove();
    changes.disconnect();
  }

  function clickDidSomething() {
    if (click) guard(click);
  }

  function isSecondEnter() {
    const focused = document.activeElement;
    return inTail(keyAt ?? Date.now()) && !press.size &&
      (focused === focusLeftOn || focused.autofocus);
  }

  function isSecondTap(event) {
    if (shield.isConnected) return event.target === shield;
    if (!inTail(madeAt(event)) || !press.size) return false;
    const apart = Math.max(Math.abs(event.clientX - press.x), Math.abs(event.clientY - press.y));
    return apart <= press.size / 2;
  }

  function onClick(event) {
    if (!event.isTrusted) return;
    const byKey = event.detail === 0;
    if (byKey ? isSecondEnter() : isSecondTap(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    if (press?.endedAt) release();
    if (event.target.closest("[data-repeatable]")) return;
    const size = byKey ? 0 : SHIELD_PX[pointerType] ?? SHIELD_PX.mouse;
    click = { at: Date.now(), x: event.clientX, y: event.clientY, size };
    setTimeout(() => (click = null));
    if (event.target.closest("a[href], [popovertarget]")) clickDidSomething();
  }

  // For the click that this key is about to make, which not every browser dates from the key.
  function noteKeyTime(event) {
    keyAt = madeAt(event);
    setTimeout(() => (keyAt = null));
  }

  function onKey(event) {
    if (event.key !== "Enter" && event.key !== " ") return release();
    const isHeld = event.repeat && event.target.matches("button, a[href]");
    if (isHeld && !event.target.closest("[data-repeatable]")) event.preventDefault();
  }

  addEventListener("pointerdown", (event) => (pointerType = event.pointerType), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, noteKeyTime, true);
  addEventListener("input", () => !press?.size && release(), true);
  addEventListener("submit", clickDidSomething, true);
  addEventListener("htmx:beforeRequest", clickDidSomething, true);
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // Keeps the focus.

  addEventListener("pagehide", () => sessionStorage.setItem("spades.press", JSON.stringify(press)));
  guard(stored("press"));
})();
