/** Spreadsheets save text as UTF-8, as UTF-16 with a byte-order mark, or in the Windows code page. */
export function decode(bytes: Uint8Array): string {
  const marked = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0)];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: !marked }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
