import { MAX_LINE } from "../../../rules/common/input.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { actorUuid } from "../../../rules/common/world.ts";
import { makeNpc } from "../../../rules/tarot/divination/denizen.ts";
import {
  aspectOf,
  ASPECTS,
  dealNpc,
  NPC_PLACES,
  npcs,
  type Aspect,
  type Npc,
} from "../../../rules/tarot/divination/npc.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { viewer } from "../../common/ledger/connection.ts";
import { store } from "../../common/ledger/store.ts";
import { startOnTable } from "../../common/table/table.ts";
import { dataOf, pressed, whileBusy } from "../../common/windows/controls.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import { oneWindow } from "../../common/windows/one-window.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { inWords } from "../../common/words.ts";
import { hasRealDeck } from "../fate/feature.ts";
import { placeContext, type Layout } from "./places.ts";

const dealtNpc = (): Npc | undefined => npcs.find(store, viewer(), undefined)?.results;
const madeOf = (npc: Npc | undefined): Actor.Implementation | undefined => npc && actorAt(actorUuid(npc.id));
const labelOf = (aspect: Aspect): Text => say(`PRIMROSE.NpcSpread.Aspect.${aspect}`);

async function deal(root: HTMLElement, only?: Aspect): Promise<void> {
  const fields = [...root.querySelectorAll("input")];
  const isDealt = (place: number): boolean => !only || NPC_PLACES[place]?.aspect === only;
  const named = fields.map(({ value }, place) => (isDealt(place) ? value : ""));
  const { status } = await startOnTable(dealNpc, { only, named }, { mode: "gm" });
  if (status === "done") for (const field of fields.filter((_, place) => isDealt(place))) field.value = "";
}

async function make(): Promise<void> {
  const npc = dealtNpc();
  const heading = (aspect: Aspect): string => inWords(labelOf(aspect));
  const headings = {
    look: heading("look"),
    manner: heading("manner"),
    want: heading("want"),
    secret: heading("secret"),
  };
  if (!madeOf(npc)) await startOnTable(makeNpc, { headings }, { mode: "gm" });
  const actor = madeOf(npc);
  if (actor) await openSheet(actor);
}

class NpcWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-npc-spread",
    window: { title: "PRIMROSE.NpcSpread.Open" },
    position: { width: 820 },
    actions: {
      deal(this: NpcWindow, event: PointerEvent, control: HTMLElement): void {
        const only = ASPECTS.find((aspect) => aspect === dataOf(control, "aspect"));
        whileBusy(event, control, () => deal(this.element, only));
      },
      make: pressed(make),
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/tarot/divination/npc.hbs" } };

  protected override primroseContext(): object {
    const npc = dealtNpc();
    const layout: Layout = {
      cards: npc?.places.map(({ card }) => card) ?? [],
      field: () => (hasRealDeck() ? { value: "" } : undefined),
    };
    const places = ASPECTS.map((aspect) => {
      const own = NPC_PLACES.flatMap((each, place) => (each.aspect === aspect ? [place] : []));
      const meaning = { label: labelOf(aspect), result: npc && aspectOf(npc, aspect) };
      return { ...placeContext(layout, own, meaning), aspect, mayRedeal: !!npc };
    });
    return { places, isDealt: !!npc, isMade: !!madeOf(npc), maxLength: MAX_LINE };
  }
}

export const openNpcSpread = oneWindow(() => new NpcWindow());
