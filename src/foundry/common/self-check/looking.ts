import { viewCard, type CardView } from "../../../ledger/card-view.ts";
import { ledger, viewer } from "../ledger/connection.ts";
import { demand, eventually } from "./check.ts";

/** Opens a document's sheet, visits each tab, hands it over, and closes it again. */
export async function withSheet(
  document: Actor.Implementation | Item.Implementation,
  use?: (element: HTMLElement) => Promise<void> | void,
): Promise<void> {
  const { sheet } = document;
  demand(sheet instanceof foundry.applications.api.ApplicationV2, `a sheet for the type ${document.type}`);
  try {
    await sheet.render({ force: true });
    demand(sheet.element.querySelector(".primrose-sheet"), `the ${document.type} sheet to be drawn`);
    for (const tab of sheet.element.querySelectorAll<HTMLElement>('.primrose [role="tab"]')) {
      tab.click();
      await eventually(
        () => tab.ariaSelected === "true",
        `the tab "${tab.textContent}" to open, and to stay the same element`,
      );
    }
    await use?.(sheet.element);
  } finally {
    await sheet.close();
  }
}

export function messageOf(action: string): ChatMessage.Implementation {
  const message = game.messages.get(action);
  demand(message, "a chat message under the action's id");
  return message;
}

export async function drawnCard(action: string): Promise<Element> {
  const card = (await messageOf(action).renderHTML()).querySelector(".primrose-card");
  demand(card, "the message to hold a card");
  demand(card.querySelector(".primrose-heading"), "the card to be readable");
  return card;
}

export function cardOf(home: string, id: string): CardView {
  const action = ledger().context.archive.action(home, id);
  demand(action, "the action to be stored on its home");
  return viewCard(ledger().context, viewer(), action);
}
