import { describe, expect, it } from "vitest";
import { checkReferences } from "./references.ts";

const item = (type: string, slug: string, system: object = {}) => ({
  file: `${slug}.yaml`,
  document: { _id: slug, _key: slug, type, system: { slug, ...system } },
});

const KNOWN = [item("move", "burn", { requires: "" }), item("bitchSpell", "shroud")];

describe("checkReferences", () => {
  it("passes slugs that exist, and blanks", () => {
    const banshee = item("bitchClass", "banshee", { moves: ["burn"], requiredMove: "", sexMove: "burn" });
    expect(() => checkReferences([...KNOWN, banshee])).not.toThrow();
  });

  it.each([
    ["move", "requires", "blaze"],
    ["bitchClass", "moves", ["burn", "blaze"]],
    ["bitchClass", "requiredMove", "blaze"],
    ["bitchClass", "sexMove", "blaze"],
  ])("names the file of a %s whose %s is not there", (type, field, value) => {
    expect(() => checkReferences([...KNOWN, item(type, "broken", { [field]: value })])).toThrow(
      `broken.yaml: system.${field} names "blaze", and no move has that slug`,
    );
  });

  it("looks inside a move's options", () => {
    const lists = [{ options: [{ requires: "" }, { requires: "graft" }] }];
    expect(() => checkReferences([item("move", "surgery", { lists })])).toThrow('lists.options.requires names "graft"');
  });

  it("holds a sea's check to a good or a table by its outcome, and lets it be a link", () => {
    const omens = { _id: "omens", _key: "!tables!omens", flags: { primrose: { slug: "omens" } } };
    const shipped = [item("seaGood", "pearl"), { file: "omens.yaml", document: omens }];
    const check = (system: object) => () => checkReferences([...shipped, item("sea", "reef", system)]);
    const bringing = (outcome: string, subject: string) => check({ checks: [{ outcome, subject }] });

    expect(bringing("good", "pearl")).not.toThrow();
    expect(bringing("table", "omens")).not.toThrow();
    expect(bringing("table", "@UUID[Compendium.primrose.tables.RollTable.id]")).not.toThrow();
    expect(bringing("good", "omens")).toThrow('system.checks.subject names "omens", and no seaGood has that slug');
    expect(bringing("table", "pearl")).toThrow('system.checks.subject names "pearl", and no table has that slug');
    expect(check({ fishing: { table: "omen" } })).toThrow('system.fishing.table names "omen"');
  });

  it("does not take a spell for a move", () => {
    expect(() => checkReferences([...KNOWN, item("move", "hide", { requires: "shroud" })])).toThrow("hide.yaml");
  });
});
