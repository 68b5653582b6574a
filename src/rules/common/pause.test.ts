import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { Pause, pauseMessage, type PauseMessage } from "./pause.ts";

const press = (id: string): PauseMessage => ({ type: "paused", ids: [id] });

function having(...messages: PauseMessage[]) {
  const pause = new Pause();
  for (const message of messages) pause.hear(message);
  return pause;
}

describe("the safety pause", () => {
  it("ends at one resume, however many pressed", () => {
    const pause = having(press("a"), press("b"));
    expect(pause.isOn).toBe(true);
    pause.hear(pause.ending());
    expect(pause.isOn).toBe(false);
  });

  it("outlasts a resume that was sent before the press was heard", () => {
    expect(having(press("a"), press("b"), having(press("a")).ending()).isOn).toBe(true);
  });

  it("is told to a newcomer only while it is on", () => {
    expect(having().hear({ type: "arrived" })).toBeUndefined();
    expect(having(press("a")).hear({ type: "arrived" })).toEqual(press("a"));
  });

  it("is on just when some press was not resumed, in whatever order the messages come", () => {
    const message = fc.record({ type: fc.constantFrom("paused", "resumed"), ids: fc.subarray(["a", "b", "c"]) });
    const agrees = (messages: { type: "paused" | "resumed"; ids: string[] }[]) => {
      const idsOf = (wanted: string) => messages.flatMap(({ type, ids }) => (type === wanted ? ids : []));
      return having(...messages).isOn === idsOf("paused").some((id) => !idsOf("resumed").includes(id));
    };
    fc.assert(fc.property(fc.array(message, { maxLength: 6 }), agrees), { seed: 1 });
  });

  it("drops a name that a message carries", () => {
    expect(v.parse(pauseMessage, { ...press("a"), user: "Ann" })).toEqual(press("a"));
  });
});
