import type { Text } from "../../rules/common/text.ts";

/** A text in a form that is easy to compare: `Note.Hurt(Ada, 1, Cause.fire)`. */
export function words(text: Text | number | undefined): string {
  if (typeof text !== "object") return String(text ?? "");
  if ("list" in text) return text.list.map(words).join(" & ");
  const key = text.key.replace(/^PRIMROSE\./, "");
  return text.values ? `${key}(${Object.values(text.values).map(words).join(", ")})` : key;
}
