export const INTIMACY_MODES = ["written", "intimacy", "off"] as const;

export function intimacyMode(): (typeof INTIMACY_MODES)[number] {
  return "written";
}

export function proposeScene(actor: Actor.Implementation): Promise<unknown> {
  return Promise.resolve(actor);
}

export function registerIntimacy(): void {
  intimacyMode();
}

export function readyIntimacy(): void {
  intimacyMode();
}
