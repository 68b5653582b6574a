import { fromUuid } from "../documents/uuid.ts";
import { setDragEventData } from "./drag-data.ts";

export function followContentLinks(): void {
  document.addEventListener("dragstart", (event) => {
    const uuid =
      event.target instanceof HTMLElement && event.target.matches("a[data-link]") && event.target.dataset.uuid;
    if (uuid) setDragEventData(event, { type: uuid.split(".").at(-2), uuid });
  });
  document.addEventListener("click", ({ target }) => {
    const { uuid, hash } = (target as Element).closest<HTMLElement>("a[data-link]")?.dataset ?? {};
    if (uuid) void openLinked(uuid, hash);
  });
}

async function openLinked(uuid: string, anchor: string | undefined): Promise<void> {
  const linked = await fromUuid(uuid);
  if (linked?.documentName !== "JournalEntryPage") await linked?.sheet.render({ force: true });
  else await linked.parent?.sheet.render({ force: true, pageId: linked.id, anchor });
}
