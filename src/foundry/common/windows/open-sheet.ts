export async function openSheet(
  document: Actor.Implementation | Item.Implementation | JournalEntry.Implementation | undefined,
): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
