import { describe, expect, it } from "vitest";
import { shipped } from "../testing/content.ts";
import { removeRow, setValue } from "../../common/path-edits.ts";
import { addChoice, addEffect, giveClassMove, setQuestion, takeClassMove } from "./edits.ts";

const steal = shipped("steal").system;
const witch = shipped("witch").system;

describe("editing a move", () => {
  it("sets a value inside nested lists, and leaves the rest and the original alone", () => {
    const before = structuredClone(steal);
    const expected = structuredClone(steal);
    expected.lists[0].options[2].effects[0].who = "party";
    expect(setValue("lists.0.options.2.effects.0.who", "party")(steal)).toEqual(expected);
    expect(steal).toEqual(before);
  });

  it.each([
    setValue("lists.3.options.0.label", "Gone"),
    setValue("outcomes.fumble.text", "Gone"),
    addEffect("lists.0.options.7.effects"),
    removeRow("outcomes.miss.effects.4"),
  ])("changes nothing through a path that leads nowhere (%#)", (edit) => {
    expect(edit(steal)).toEqual(steal);
  });

  it("removes only the row that is named", () => {
    const { lists } = removeRow("lists.0.options.1")(steal);
    expect(lists[0].options).toEqual([steal.lists[0].options[0], steal.lists[0].options[2]]);
  });

  it("points a new choice at the newest list, and makes one only if there is none", () => {
    const add = addChoice("outcomes.miss.choices", "fresh");
    expect(add(steal)).toMatchObject({ outcomes: { miss: { choices: [{ list: "complications" }] } }, lists: [{}] });
    expect(add({ ...steal, lists: [] })).toMatchObject({
      outcomes: { miss: { choices: [{ list: "fresh" }] } },
      lists: [{ id: "fresh", options: [{ label: "" }] }],
    });
  });
});

describe("editing a class", () => {
  it("takes its questions in any order", () => {
    expect(setQuestion(2, "Why?")({ ...witch, questions: [] }).questions).toEqual(["", "", "Why?"]);
  });

  it("lists a move once, and keeps a sex move apart", () => {
    const burn = giveClassMove({ slug: "burn", kind: "class" });
    expect(burn(burn(witch)).moves).toEqual([...witch.moves, "burn"]);
    expect(giveClassMove({ slug: "other", kind: "sex" })(witch)).toEqual({ ...witch, sexMove: "other" });
  });

  it("stops requiring a move that is taken away", () => {
    expect(takeClassMove("witchcraft")(witch)).toMatchObject({ moves: witch.moves.slice(1), requiredMove: "" });
    expect(takeClassMove("magical-research")(witch).requiredMove).toBe("witchcraft");
  });
});
