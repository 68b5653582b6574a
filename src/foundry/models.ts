import { BelongingModel } from "./common/belonging-model.ts";
import { CardModel } from "./common/cards/card-model.ts";
import { TableModel } from "./common/table/table-model.ts";
import { BitchModel } from "./dungeon-bitches/bitch-model.ts";
import { ClassModel } from "./dungeon-bitches/class-model.ts";
import { MoveModel } from "./dungeon-bitches/move-model.ts";
import { NpcModel } from "./dungeon-bitches/npc-model.ts";
import { SpellModel } from "./dungeon-bitches/spell-model.ts";

/** Every stored subtype. The pack compiler loads this file too, so it needs no more of Foundry than its fields. */
export const dataModels = {
  Actor: { bitch: BitchModel, npc: NpcModel, table: TableModel },
  Item: { move: MoveModel, bitchClass: ClassModel, bitchSpell: SpellModel, belonging: BelongingModel },
  ChatMessage: { card: CardModel },
};

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: { bitch: typeof BitchModel; npc: typeof NpcModel; table: typeof TableModel };
    Item: {
      move: typeof MoveModel;
      bitchClass: typeof ClassModel;
      bitchSpell: typeof SpellModel;
      belonging: typeof BelongingModel;
    };
    ChatMessage: { card: typeof CardModel };
  }
  interface AssumeHookRan {
    ready: never;
  }
}
