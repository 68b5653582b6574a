import { describe, expect, it } from "vitest";
import { fields, TypeDataModel } from "./index.ts";

const { ArrayField, NumberField, ObjectField, SchemaField, SetField, StringField, TypedObjectField } = fields;

class Hero extends TypeDataModel {
  static override defineSchema() {
    return {
      hp: new SchemaField({ value: new NumberField({ required: true, integer: true, min: 0, max: 9, initial: 3 }) }),
      mood: new StringField({ required: true, choices: ["calm", "cross"], initial: "calm" }),
      bag: new ArrayField(new SchemaField({ name: new StringField({ required: true }), n: new NumberField() })),
      tags: new SetField(new StringField()),
      debts: new TypedObjectField(new NumberField({ positive: true })),
      loose: new ObjectField(),
    };
  }
}

describe("construction", () => {
  it("fills in, casts, rounds, clamps and drops unknown keys without complaint", () => {
    expect(new Hero({ hp: { value: "41.6" }, stray: 1 }).toObject()).toEqual({
      hp: { value: 9 },
      mood: "calm",
      bag: [],
      tags: [],
      debts: {},
      loose: {},
    });
  });

  it.each([
    [{ mood: "giddy" }, 'mood: "giddy" is not a valid choice'],
    [{ mood: null }, "mood: may not be null"],
    [{ mood: " " }, "mood: may not be a blank string"],
    [{ bag: [{ n: "many" }] }, "bag.0.n: must be a finite number"],
    [{ debts: { ada: 0 } }, "debts.ada: must be a positive number"],
  ])("names the path and the cause for %j", (data, message) => {
    expect(() => new Hero(data)).toThrow(message);
  });

  it("reads a SetField as a Set and stores an array", () => {
    const hero = new Hero({ tags: new Set(["bold"]) });
    expect(hero).toMatchObject({ tags: new Set(["bold"]), _source: { tags: ["bold"] } });
  });

  it("refuses a getter named like a field", () => {
    class Shadowed extends Hero {
      get mood() {
        return "calm";
      }
    }
    expect(() => new Shadowed()).toThrow('getter named like its field "mood"');
  });
});

describe("updateSource", () => {
  it("returns only what differs, after cleaning", () => {
    expect(new Hero().updateSource({ mood: "calm", "hp.value": 99 })).toEqual({ hp: { value: 9 } });
  });

  it("merges objects, so that leaving a key out removes nothing", () => {
    const hero = new Hero({ debts: { ada: 1 } });
    hero.updateSource({ debts: { bea: 2 } });
    expect(hero.updateSource({ debts: {} })).toEqual({});
    expect(hero._source.debts).toEqual({ ada: 1, bea: 2 });
  });

  it("deletes with -= and replaces with ==", () => {
    const hero = new Hero({ debts: { ada: 1, bea: 2 }, loose: { old: 1 } });
    hero.updateSource({ "debts.-=ada": null, "==loose": { fresh: 1 } });
    expect([hero._source.debts, hero._source.loose]).toEqual([{ bea: 2 }, { fresh: 1 }]);
  });

  it("rebuilds an array from only what was sent", () => {
    const hero = new Hero({ bag: [{ name: "rope", n: 2 }, { name: "lamp" }] });
    hero.updateSource({ "bag.0.name": "cord" });
    expect(hero._source.bag).toEqual([{ name: "cord" }]);
  });

  it("reads a UUID used as a key as a path", () => {
    const hero = new Hero();
    hero.updateSource({ loose: { "Actor.abc": 1 } });
    expect(hero._source.loose).toEqual({ Actor: { abc: 1 } });
  });

  it("changes nothing when one field is bad", () => {
    const hero = new Hero();
    expect(() => hero.updateSource({ "hp.value": 1, mood: "giddy" })).toThrow("mood");
    expect(hero._source.hp).toEqual({ value: 3 });
  });

  it("runs migrateData on the partial update, where filling in defaults wipes data", () => {
    class Careless extends Hero {
      static override migrateData(source: Record<string, unknown>) {
        source.mood ??= "calm";
        return source;
      }
    }
    expect(new Careless({ mood: "cross" }).updateSource({ "hp.value": 1 })).toMatchObject({ mood: "calm" });
  });
});
