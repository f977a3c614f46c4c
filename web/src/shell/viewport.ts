/** On iOS the keyboard covers the page and shrinks only the visual viewport. This follows it. */

/** Browser bars come and go by less than this, and every keyboard is taller. */
const KEYBOARD_PX = 120;

export function fitAboveKeyboard(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const root = document.documentElement;
  const fit = () => {
    const typing = document.activeElement?.matches("input, textarea") ?? false;
    // Scaled, so that a pinch is not taken for a keyboard.
    const visible = viewport.height * viewport.scale;
    const covered = typing && root.clientHeight - visible > KEYBOARD_PX;
    root.classList.toggle("keyboard", covered);
    root.style.setProperty("--app-height", covered ? `${visible}px` : null);
    if (viewport.scale === 1) window.scrollTo(0, 0);
  };
  // The sizes can be stale during the event itself.
  const fitSoon = () => requestAnimationFrame(fit);
  viewport.addEventListener("resize", fitSoon);
  viewport.addEventListener("scroll", fitSoon);
  document.addEventListener("focusin", fitSoon);
  document.addEventListener("focusout", fitSoon);
}
