import { expect, it } from "vitest";
import { decode } from "./decode.ts";

const TEXT = "Éminence\t–\t1’801";

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("decodes %s", (_, bytes) => {
  expect(decode(bytes)).toBe(TEXT);
});
