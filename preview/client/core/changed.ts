/** Tells the shell that something it shows has changed, without the core having to know the shell. */

const listeners = new Set<() => void>();
let isScheduled = false;

export function onChanged(listener: () => void): void {
  listeners.add(listener);
}

export function announceChange(): void {
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    for (const listener of listeners) listener();
  });
}
