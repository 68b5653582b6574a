import { say } from "../../../rules/common/text.ts";
import { classOddities, classProblems } from "../../../rules/old-school/classes/problems.ts";
import { dataOf, whileBusy } from "../../common/windows/controls.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import { oneWindow } from "../../common/windows/one-window.ts";
import { inform } from "../../common/words.ts";
import { classPage } from "./class-page.ts";
import { accept, decline, waitingOffers, type Filed } from "./offers.ts";

async function acceptAndSay(offer: Filed): Promise<void> {
  if (await accept(offer)) inform(say("PRIMROSE.Bring.Added", { name: offer.name }));
}

/** The classes that players have sent, as they were read. */
class ReviewWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-class-review",
    window: { title: "PRIMROSE.Bring.Review", resizable: true },
    position: { width: 680, height: 620 },
    actions: { judge: ReviewWindow.#judge },
  };
  static override PARTS = { body: { template: "systems/primrose/templates/old-school/classes/review.hbs" } };

  static #judge(this: ReviewWindow, event: PointerEvent, control: HTMLElement): void {
    const offer = waitingOffers().find(({ id, user }) => `${user.id ?? ""} ${id}` === dataOf(control, "offer"));
    if (!offer) return;
    whileBusy(event, control, async () => {
      await ("accept" in control.dataset ? acceptAndSay(offer) : decline(offer));
      if (!waitingOffers().length) await this.close();
    });
  }

  protected override primroseContext(): object {
    const offers = waitingOffers().map(({ id, user, name, role, remarks }) => ({
      key: `${user.id ?? ""} ${id}`,
      user: user.name,
      name,
      remarks,
      notes: [...classProblems(role), ...classOddities(role)],
      page: classPage(role),
    }));
    return { offers };
  }
}

export const openReview = oneWindow(() => new ReviewWindow());
