import { BelongingModel } from "./common/belonging-model.ts";
import { CardModel } from "./common/cards/card-model.ts";
import { TableModel } from "./common/table/table-model.ts";
import { BitchModel } from "./dungeon-bitches/bitch-model.ts";
import { ClassModel } from "./dungeon-bitches/class-model.ts";
import { MoveModel } from "./dungeon-bitches/move-model.ts";
import { NpcModel } from "./dungeon-bitches/npc-model.ts";
import { SpellModel } from "./dungeon-bitches/spell-model.ts";
import { DelverClassModel } from "./old-school/classes/class-model.ts";
import { DelverModel } from "./old-school/delver-model.ts";
import { ArmourModel } from "./old-school/items/armour-model.ts";
import { GearModel } from "./old-school/items/gear-model.ts";
import { DelverSpellModel } from "./old-school/items/spell-model.ts";
import { WeaponModel } from "./old-school/items/weapon-model.ts";
import { MonsterModel } from "./old-school/monster-model.ts";
import { PartyModel } from "./old-school/party-model.ts";
import { enginesTableSchema } from "./seas/engines/table-schema.ts";
import { PubModel } from "./pubcrawl/pub-model.ts";
import { pubcrawlTableSchema } from "./pubcrawl/table-schema.ts";
import { GoodModel } from "./seas/good-model.ts";
import { SeaModel } from "./seas/sea-model.ts";
import { ShipModel } from "./seas/ship-model.ts";
import { AdventurerModel } from "./tarot/adventurer-model.ts";
import { AugmentModel } from "./tarot/augments/augment-model.ts";
import { DenizenModel } from "./tarot/denizen-model.ts";
import { WormGearModel } from "./tarot/items/gear-model.ts";
import { WormSpellModel } from "./tarot/items/spell-model.ts";
import { AfflictionModel } from "./tarot/plagues/affliction-model.ts";
import { TalentModel } from "./tarot/items/talent-model.ts";
import { tarotTableSchema } from "./tarot/table-schema.ts";

TableModel.shares = [tarotTableSchema, enginesTableSchema, pubcrawlTableSchema];

/** Every stored subtype. The pack compiler loads this file too, so it needs no more of Foundry than its fields. */
export const dataModels = {
  Actor: {
    bitch: BitchModel,
    adventurer: AdventurerModel,
    denizen: DenizenModel,
    npc: NpcModel,
    table: TableModel,
    delver: DelverModel,
    monster: MonsterModel,
    party: PartyModel,
    ship: ShipModel,
  },
  Item: {
    move: MoveModel,
    wormGear: WormGearModel,
    wormSpell: WormSpellModel,
    talent: TalentModel,
    augment: AugmentModel,
    affliction: AfflictionModel,
    bitchClass: ClassModel,
    bitchSpell: SpellModel,
    belonging: BelongingModel,
    delverClass: DelverClassModel,
    delverWeapon: WeaponModel,
    delverArmour: ArmourModel,
    delverGear: GearModel,
    delverSpell: DelverSpellModel,
    sea: SeaModel,
    seaGood: GoodModel,
    pub: PubModel,
  },
  ChatMessage: { card: CardModel },
};

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: {
      bitch: typeof BitchModel;
      adventurer: typeof AdventurerModel;
      denizen: typeof DenizenModel;
      npc: typeof NpcModel;
      table: typeof TableModel;
      delver: typeof DelverModel;
      monster: typeof MonsterModel;
      party: typeof PartyModel;
      ship: typeof ShipModel;
    };
    Item: {
      move: typeof MoveModel;
      wormGear: typeof WormGearModel;
      wormSpell: typeof WormSpellModel;
      talent: typeof TalentModel;
      augment: typeof AugmentModel;
      affliction: typeof AfflictionModel;
      bitchClass: typeof ClassModel;
      bitchSpell: typeof SpellModel;
      belonging: typeof BelongingModel;
      delverClass: typeof DelverClassModel;
      delverWeapon: typeof WeaponModel;
      delverArmour: typeof ArmourModel;
      delverGear: typeof GearModel;
      delverSpell: typeof DelverSpellModel;
      sea: typeof SeaModel;
      seaGood: typeof GoodModel;
      pub: typeof PubModel;
    };
    ChatMessage: { card: typeof CardModel };
  }
  interface AssumeHookRan {
    ready: never;
  }
}
