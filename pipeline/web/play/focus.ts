const FOCUSABLE = "input[type=text], button:not(:disabled, [tabindex='-1'])";

/** A button that goes away when it is pressed hands the focus to its nearest neighbour, so that a keyboard keeps its place. */
export function keepFocusNearby(event: MouseEvent): void {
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
