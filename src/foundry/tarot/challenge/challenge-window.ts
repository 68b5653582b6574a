import { MAX_LINE } from "../../../rules/common/input.ts";
import { setZone } from "../../../rules/tarot/challenge/positions.ts";
import { challengeIn } from "../../../rules/tarot/challenge/state.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { store } from "../../common/ledger/store.ts";
import { dataOf, isElement, whileBusy } from "../../common/windows/controls.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import { oneWindow } from "../../common/windows/one-window.ts";
import type { RenderContext, RenderOptions } from "../../common/windows/window.ts";
import { inBackground } from "../../common/words.ts";
import { lingeringContext } from "../weapons/lingering-context.ts";
import { CONTROLS, type Control } from "./controls.ts";
import { fieldContext, latestStep } from "./field-context.ts";
import { Selection } from "./selection.ts";
import { trayContext } from "./tray-context.ts";

type Handler = (this: ChallengeWindow, event: PointerEvent, control: HTMLElement) => void;

function picking(pick: (selection: Selection, id: string, event: PointerEvent) => void): Handler {
  return function (event, control) {
    pick(this.primroseSelection, dataOf(control, "id"), event);
    this.primroseRefresh();
  };
}

function sending(send: Control): Handler {
  return function (event, control) {
    whileBusy(event, control, async () => {
      await send(this.primroseSelection, control);
      this.primroseRefresh();
    });
  };
}

function saveZone({ target }: Event): void {
  if (!isElement(target) || !target.matches('[name="zone"]') || !("value" in target)) return;
  inBackground(ledger().start(setZone, dataOf(target, "id"), { zone: String(target.value) }));
}

class ChallengeWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-challenge",
    window: { title: "PRIMROSE.Challenge.Title", resizable: true },
    position: { width: 900, height: 660, left: 120 },
    actions: {
      ...Object.fromEntries(Object.entries(CONTROLS).map(([name, send]) => [name, sending(send)])),
      pickCard: picking((selection, id) => {
        selection.pickCard(id);
      }),
      pickFighter: picking((selection, id) => {
        selection.pickFighter(id);
      }),
      pickTarget: picking((selection, id, { shiftKey }) => {
        selection.pickTarget(id, shiftKey);
      }),
      openWays: picking((selection, id) => {
        selection.opened = id;
      }),
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/tarot/challenge/challenge.hbs" } };

  readonly primroseSelection = new Selection();
  #targetHook = 0;

  protected override primroseContext(): object {
    const [challenge, selection] = [challengeIn(store), this.primroseSelection];
    return {
      isGM: game.user.isGM,
      limit: 2 * MAX_LINE,
      latest: latestStep(),
      field: challenge && fieldContext(challenge, selection),
      lingering: lingeringContext(selection.fighter),
      tray: trayContext(selection),
    };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", saveZone);
    this.#targetHook = Hooks.on("targetToken", (user) => {
      if (user.id !== game.user.id) return;
      this.primroseSelection.followTokens();
      this.primroseRefresh();
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    Hooks.off("targetToken", this.#targetHook);
  }
}

export const openChallenge = oneWindow(() => new ChallengeWindow());
