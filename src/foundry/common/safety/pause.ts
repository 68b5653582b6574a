import { Pause, pauseMessage } from "../../../rules/common/pause.ts";
import { channel } from "../broadcast.ts";
import { Queue } from "../queue.ts";
import { PrimroseWindow } from "../windows/window.ts";
import { inBackground } from "../words.ts";

/** The safety pause lives only in the memory of open tabs. Nothing here reads who sent a message. */

const pauses = channel("pause", pauseMessage);
const pause = new Pause();

/** It takes no focus and blocks nothing: a key pressed in mid-sentence must not end it, and people need the chat. */
class PauseNotice extends PrimroseWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-pause",
    classes: ["primrose-pause-frame"],
    window: { frame: false, positioned: false },
    actions: {
      resume(): void {
        pauses.send(pause.ending());
      },
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/table-pause.hbs" } };
}

export function callPause(): void {
  pauses.send({ type: "paused", ids: [foundry.utils.randomID()] });
}

export function joinPause(): void {
  const notice = new PauseNotice();
  const drawing = new Queue();
  const draw = (): Promise<unknown> => (pause.isOn ? notice.render({ force: true }) : notice.close({ animate: false }));

  pauses.listen((message) => {
    const wasOn = pause.isOn;
    const reply = pause.hear(message);
    if (reply) pauses.send(reply);
    if (pause.isOn !== wasOn) inBackground(drawing.run(draw));
  });
  pauses.send({ type: "arrived" });
}
