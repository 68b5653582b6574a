import { createHash } from "node:crypto";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

/** A pack document's `_id`. Users' worlds link to these ids, so this derivation must never change. */
export function documentId(packName: string, slug: string): string {
  const digest = createHash("sha256").update(`${packName}/${slug}`).digest();
  return Array.from(digest.subarray(0, ID_LENGTH), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
}
