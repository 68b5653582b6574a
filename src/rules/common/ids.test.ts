import { describe, expect, it } from "vitest";
import { deriveId, ID_PATTERN } from "./ids.ts";

describe("a derived id", () => {
  it("is a valid document id, and differs for every step", () => {
    const ids = Array.from({ length: 2000 }, (_, attempt) => deriveId("Actor.Ada", "place", attempt));
    expect(ids.filter((id) => !ID_PATTERN.test(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it("tells parts from their concatenation", () => {
    expect(deriveId("ab", "c")).not.toBe(deriveId("a", "bc"));
  });

  it("never changes, since worlds store it", () => {
    expect(deriveId("Actor.Ada", "start")).toMatchInlineSnapshot(`"0xFsCrzOv9drj8YB"`);
  });
});
