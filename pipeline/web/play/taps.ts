// Keeps a finger, or a keyboard, from landing on something that has only just taken a button's place.

const DOUBLE_TAP = { ms: 500, pixels: 30 };
/** These stay where they are, and people mean to press them twice. */
const REPEATING = ".key, .tile, .field, .check, .repeats, [aria-expanded]";
const FOCUSABLE = "input[type=text], button:not(:disabled, [tabindex='-1'])";

let last: MouseEvent | undefined;

/** Whether this is the second half of a double tap, after a first that may have changed what lies under it. */
function isSecondTap(event: MouseEvent): boolean {
  const first = last;
  // A press by the keyboard has no place.
  last = event.detail > 0 ? event : undefined;
  if (!first || !last) return false;
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  const [before, now] = [first, event].map(({ target }) => (target as Element).closest(REPEATING));
  if (event.timeStamp - first.timeStamp > DOUBLE_TAP.ms || distance > DOUBLE_TAP.pixels || (before && now))
    return false;
  if (!(first.target as Element).closest("button")) return false;
  last = first;
  return true;
}

/** A button that goes away when it is pressed hands the focus to its nearest neighbour, so that a keyboard keeps its place. */
function keepFocusNearby(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  if (!button || button !== document.activeElement) return;
  const ancestors = event.composedPath().filter((node) => node instanceof HTMLElement);
  requestAnimationFrame(() => {
    const isLost =
      (!button.isConnected && document.activeElement === document.body) ||
      (button.disabled && document.activeElement === button);
    const neighbour = ancestors
      .find((node) => node.isConnected && node.querySelector(FOCUSABLE))
      ?.querySelector<HTMLElement>(FOCUSABLE);
    if (isLost) neighbour?.focus({ preventScroll: true });
  });
}

export function onEveryClick(event: MouseEvent): void {
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else keepFocusNearby(event);
}
