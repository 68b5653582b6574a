/** Opens the window in which anyone pastes a class. Offer it only under the `anyClass` house rule. */
export async function openBringClass(): Promise<void> {
  await Promise.resolve();
}
