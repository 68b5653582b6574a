import { api } from "./foundry/api.ts";
import { registerSystem } from "./foundry/common/register.ts";
import { dungeonBitches } from "./foundry/dungeon-bitches/subject.ts";
import { dataModels } from "./foundry/models.ts";
import { oldSchool } from "./foundry/old-school/subject.ts";
import { pubcrawl } from "./foundry/pubcrawl/subject.ts";
import { seas } from "./foundry/seas/subject.ts";
import { tarot } from "./foundry/tarot/subject.ts";
import * as rules from "./rules/index.ts";
import { rulebook } from "./rules/rulebook.ts";

registerSystem({
  subjects: [dungeonBitches, oldSchool, seas, tarot, pubcrawl],
  dataModels,
  rulebook,
  api: { ...api, rules },
});
