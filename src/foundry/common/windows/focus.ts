/** Whatever has the focus, and then each element around it, out to the root. */
export function focusTrail(root: HTMLElement): HTMLElement[] {
  return [root, ...root.querySelectorAll<HTMLElement>(":focus-within")]
    .filter((element) => element.matches(":focus-within"))
    .reverse();
}

/**
 * An element that had to be moved has lost the focus on the way. If it is gone, hidden or disabled, what was
 * around it takes the focus, so that Tab goes on from there and a second Enter presses nothing.
 */
export function restoreFocus(trail: HTMLElement[]): void {
  for (const heir of trail.filter((element) => element.isConnected && !element.matches(":disabled"))) {
    if (heir.tabIndex < 0 && !heir.isContentEditable) heir.tabIndex = -1;
    if (!heir.matches(":focus")) heir.focus({ preventScroll: true });
    if (heir.matches(":focus")) return;
  }
}
