import type { Text } from "../../../rules/common/text.ts";
import { inHtml } from "../words.ts";

/** Dismissing the dialog is a no. */
export async function confirmed(lines: Text[]): Promise<boolean> {
  const content = lines.map((line) => `<p>${inHtml(line)}</p>`).join("");
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: "PRIMROSE.Confirm" },
    content,
    modal: true,
  });
  return answer === true;
}
