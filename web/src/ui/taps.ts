/**
 * One tap does one thing. No control hears the second half of a double tap, or a tap that was
 * aimed at whatever stood in its place a moment before.
 *
 * Where quick taps are meant, as on a keypad, put `data-quick-taps` on the control or around it.
 */

/** Longer than the gap in a double tap, and shorter than it takes to see a thing and reach it. */
const MOMENT_MS = 350;
const THUMB_PX = 32;
const CONTROLS = "button, a, summary, label, dialog";

interface Point {
  x: number;
  y: number;
}

interface Layout {
  at: number;
  places: Map<Element, Point>;
}

interface Tap extends Point {
  at: number;
  quick: boolean;
}

/** Oldest first, from the one that was on screen a moment ago. */
let layouts: Layout[] = [];
let press: PointerEvent | undefined;
let lastTap: Tap | undefined;

export function ignoreStrayTaps(): void {
  let frame = 0;
  function measureSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(measure);
  }
  const anyChange = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(measureSoon).observe(document.documentElement, anyChange);
  addEventListener("resize", measureSoon);
  measureSoon();
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("click", screen, { capture: true });
}

function notePress(event: PointerEvent): void {
  press = event;
}

function screen(click: MouseEvent): void {
  // A click with no press of its own comes from a keyboard, a screen reader or a label.
  const pressed = click.detail > 0 ? press : undefined;
  press = undefined;
  const control = (click.target as Element).closest(CONTROLS);
  if (!pressed || !control) return;
  const quick = control.closest("[data-quick-taps]") !== null;
  const tap = { x: click.clientX, y: click.clientY, at: pressed.timeStamp, quick };
  const previous = lastTap;
  lastTap = tap;
  if (quick && previous?.quick) return;
  // A mouse's clicks are counted for us, at the speed that its owner has set.
  const stray =
    pressed.pointerType === "mouse"
      ? click.detail > 1
      : repeats(tap, previous) || cameUnder(control, tap);
  if (!stray) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}

function repeats(tap: Tap, previous: Tap | undefined): boolean {
  if (!previous || tap.at - previous.at > MOMENT_MS) return false;
  return Math.hypot(tap.x - previous.x, tap.y - previous.y) < THUMB_PX;
}

/** Whether the control has only just come to the spot that was tapped. */
function cameUnder(control: Element, tap: Tap): boolean {
  const then = since(tap.at - MOMENT_MS)[0]?.places.get(control);
  const now = layouts.at(-1)?.places.get(control);
  if (!then || !now) return true;
  const box = control.getBoundingClientRect();
  const stayed = (along: "x" | "y", length: number) => {
    const moved = now[along] - then[along];
    const offset = tap[along] - box[along] + moved;
    return moved === 0 || (offset >= 0 && offset <= length);
  };
  return !(stayed("x", box.width) && stayed("y", box.height));
}

function since(moment: number): Layout[] {
  const onScreenThen = layouts.findLastIndex(({ at }) => at <= moment);
  return layouts.slice(Math.max(onScreenThen, 0));
}

function measure(): void {
  const at = performance.now();
  const controls = [...document.querySelectorAll<HTMLElement>(CONTROLS)];
  const places = new Map(controls.map((control) => [control, placeOf(control)]));
  layouts = [...since(at - 2 * MOMENT_MS), { at, places }];
}

/** In the layout and not on the screen, since what he scrolls he has moved himself. */
function placeOf(element: HTMLElement): Point {
  const parent = element.offsetParent as HTMLElement | null;
  const { x, y } = parent ? placeOf(parent) : { x: 0, y: 0 };
  return { x: x + element.offsetLeft, y: y + element.offsetTop };
}
