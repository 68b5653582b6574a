import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { abilityName } from "../../../rules/old-school/abilities.ts";
import { delverOf } from "../../../rules/old-school/delver.ts";
import type { HouseRules } from "../../../rules/old-school/house-rules.ts";
import { carriedBy } from "../../../rules/old-school/items.ts";
import { counted, speedInWords } from "../../../rules/old-school/load/bearer.ts";
import { BLOCK, LAST_BLOCK, speedWith } from "../../../rules/old-school/load/movement.ts";
import { bagOf, COINS_A_SLOT, type Burden } from "../../../rules/old-school/load/slots.ts";
import { monsterOf } from "../../../rules/old-school/monster.ts";
import { explained } from "../play/explain.ts";

/** Her slots, drawn as blocks that fill. */

const COIN_PICTURE = "systems/primrose/icons/two-coins.svg";

/** A wider block wraps, so that each slot has room for a name. */
const WIDEST_ROW = 8;

type Slot = { name: Text; img: string; kind: Burden["kind"]; isContinued: boolean };

/** At most `room` of them, since a hoard may fill more slots than could be drawn. */
function slotsOf(doc: Doc, { kind, name, img = COIN_PICTURE, item: id, amount }: Burden, room: number): Slot[] {
  const item = carriedBy(doc).find(({ _id }) => _id === id);
  return Array.from({ length: Math.min(amount, room) }, (_, index) => {
    if (kind === "coins")
      return { kind, img, name: say("PRIMROSE.Load.CoinSlot", { count: COINS_A_SLOT }), isContinued: false };
    if (!item) return { kind, img, name, isContinued: index > 0 };
    const { slots, bundle, quantity } = item.system;
    const left = quantity - Number(id === bagOf(doc)?._id) - Math.floor(index / slots) * bundle;
    return { kind, img, name: counted(item, Math.min(bundle, left)), isContinued: index % slots > 0 };
  });
}

function blockHint(doc: Doc): string {
  const [delver, bag] = [delverOf(doc), bagOf(doc)];
  const start = say("PRIMROSE.Load.BlockStart", { slots: delver ? BLOCK.plain : BLOCK.beast });
  const terms = [
    { value: (delver?.abilities.str ?? 0) - BLOCK.strengthOver, source: abilityName("str") },
    { value: bag ? BLOCK.bag : 0, source: bag?.name ?? "" },
    { value: monsterOf(doc)?.cart ? BLOCK.beast : 0, source: say("PRIMROSE.Load.Cart") },
  ];
  return explained(
    start,
    terms.filter(({ value }) => value > 0),
  );
}

export function blocksContext(
  doc: Doc,
  load: { burdens: Burden[]; total: number; block: number },
  rules: HouseRules,
): object {
  const { burdens, total, block } = load;
  const room = block * LAST_BLOCK;
  const slots = burdens.reduce<Slot[]>((all, burden) => [...all, ...slotsOf(doc, burden, room - all.length)], []);
  const filled = Math.floor(total / block);
  const rowsEach = Math.ceil(block / WIDEST_ROW);
  // Empty blocks show what is to come, unless they are so tall that they would push her gear out of sight.
  const drawn = Math.min(LAST_BLOCK, Math.max(filled + 1, rowsEach > 1 ? 1 : LAST_BLOCK - 1));
  const rows = Array.from({ length: drawn }, (_, index) => {
    const { inches, state } = speedWith((index + 1) * block, block);
    const speed = speedInWords(inches, rules);
    const held = slots.slice(index * block, (index + 1) * block);
    return {
      held,
      empty: Array.from({ length: block - held.length }, () => ""),
      label: say("PRIMROSE.Load.Block", { number: index + 1, used: held.length, block }),
      isFull: index < filled,
      whenFull: state === "stuck" ? say("PRIMROSE.Load.Halt") : speed,
      whenFullHint: say(`PRIMROSE.Load.WhenFull.${state}`, { speed }),
    };
  });
  return {
    rows,
    columns: Math.ceil(block / rowsEach),
    size: say("PRIMROSE.Load.BlockSize", { block }),
    sizeHint: blockHint(doc),
    beyond: Math.max(0, total - room),
  };
}
