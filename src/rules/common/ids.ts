const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;
const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 0x1000000000000000000013bn;

export const ID_PATTERN = /^[A-Za-z0-9]{16}$/;

/** A document id that every client works out alike. FNV-1a, since browsers withhold `crypto.subtle` on plain HTTP. */
export function deriveId(...parts: (string | number)[]): string {
  let hash = FNV_OFFSET;
  for (const character of JSON.stringify(parts)) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * FNV_PRIME);
  }
  let id = "";
  for (; id.length < ID_LENGTH; hash /= 62n) id += ALPHABET.charAt(Number(hash % 62n));
  return id;
}
