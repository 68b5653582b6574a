import * as v from "valibot";

const ids = v.pipe(v.array(v.pipe(v.string(), v.maxLength(32))), v.maxLength(1000));

/** What tabs tell each other about the safety pause. No message has room for a name. */
export const pauseMessage = v.variant("type", [
  v.object({ type: v.literal("paused"), ids }),
  v.object({ type: v.literal("resumed"), ids }),
  v.object({ type: v.literal("arrived") }),
]);
export type PauseMessage = v.InferOutput<typeof pauseMessage>;

/**
 * One tab's knowledge of the pause. Each press has an id, and resuming ends only the presses that she had heard of.
 * So tabs agree in whatever order messages reach them, and a press that crosses a resume is never lost.
 */
export class Pause {
  readonly #open = new Set<string>();
  readonly #ended = new Set<string>();

  get isOn(): boolean {
    return this.#open.size > 0;
  }

  /** The message that ends the pause as this tab knows it. */
  ending(): PauseMessage {
    return { type: "resumed", ids: [...this.#open] };
  }

  /** Returns the reply to send, if one is due. Every tab answers a newcomer, so that the answer singles nobody out. */
  hear(message: PauseMessage): PauseMessage | undefined {
    if (message.type === "arrived") return this.isOn ? { type: "paused", ids: [...this.#open] } : undefined;
    for (const id of message.ids) {
      if (message.type === "resumed") this.#ended.add(id);
      if (this.#ended.has(id)) this.#open.delete(id);
      else this.#open.add(id);
    }
    return undefined;
  }
}
