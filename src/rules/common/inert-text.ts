const WORD_JOINER = "\u2060";

/**
 * Text that looks the same, and in which Foundry finds no link, roll or address when it enriches a page.
 * Escaping would not do, since enrichers read text after it has been unescaped.
 */
export function asInertText(text: string): string {
  return text.replace(/(?<=\S)\[|:(?=\/\/)|(?<=www)\./gi, `${WORD_JOINER}$&`);
}

/** Plain text, to go between the tags of notes or a description. */
export function asInertHtml(text: string): string {
  return asInertText(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
