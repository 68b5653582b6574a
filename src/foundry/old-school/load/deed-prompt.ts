import { MAX_LINE } from "../../../rules/common/input.ts";
import { recordDeed } from "../../../rules/old-school/load/deeds.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { accepted, prompt } from "../../common/windows/prompt.ts";

export function askDeed({ uuid }: Actor.Implementation, good: boolean): Promise<unknown> {
  return prompt({
    title: good ? "PRIMROSE.Deeds.RecordGood" : "PRIMROSE.Deeds.RecordBad",
    template: "systems/primrose/templates/old-school/load/deed.hbs",
    context: () => ({ maxLength: MAX_LINE }),
    submit: (entries) => accepted(ledger().start(recordDeed, uuid, { text: entries.text("deed"), good })),
  });
}
