import * as v from "valibot";

/** Messages that are never stored. They reach the tabs that are connected at that moment, and no others. */

const EVENT = "system.primrose";

const envelope = v.object({ channel: v.string(), message: v.unknown() });

/** `sender` is a user's id. The server supplies it, so it proves who spoke. */
export type Listener<Message> = (message: Message, sender: string) => void;

export interface Channel<Message> {
  /** Reaches every connected tab, this one included. The message must be JSON. */
  send(message: Message): void;
  /** May be called from `init` on. */
  listen(listener: Listener<Message>): void;
}

/** Touches no Foundry global, so a channel may be a module's constant. */
export function channel<Message>(name: string, schema: v.GenericSchema<Message>): Channel<Message> {
  const listeners = new Set<Listener<Message>>();

  function deliver(data: unknown, sender: string): void {
    if (!v.is(envelope, data) || data.channel !== name) return;
    const parsed = v.safeParse(schema, data.message);
    if (parsed.success) for (const listener of listeners) listener(parsed.output, sender);
  }

  return {
    send(message) {
      const data = { channel: name, message };
      game.socket.emit(EVENT, data);
      // Foundry sends nothing back to the tab that spoke.
      deliver(data, game.user.id);
    },
    listen(listener) {
      if (!listeners.size) game.socket.on(EVENT, deliver);
      listeners.add(listener);
    },
  };
}
