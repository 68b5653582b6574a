import { namesOf, say } from "../../../rules/common/text.ts";
import { spokenFor, type Proposal } from "../../../rules/dungeon-bitches/intimacy/proposal.ts";
import type { Rehearsal } from "../../../rules/dungeon-bitches/intimacy/scene.ts";
import { confirmed } from "../../common/windows/confirm.ts";
import { dataOf, isElement, whileBusy } from "../../common/windows/controls.ts";
import { PrimroseWindow, type RenderContext, type RenderOptions } from "../../common/windows/window.ts";
import { inWords } from "../../common/words.ts";
import { sceneContext } from "./scene-context.ts";
import { rehearsalOf, talks } from "./talks.ts";
import { wire } from "./wire.ts";

interface Standing {
  proposal: Proposal;
  rehearsal: Rehearsal;
}

/** A second window must not lie exactly over the first, where she might agree to the wrong one. */
const CASCADE = 36;

const windows = new Map<string, SceneWindow>();

/** Where one player reads a proposal, sets her own terms, and agrees or declines. Closing it declines. */
class SceneWindow extends PrimroseWindow {
  static override DEFAULT_OPTIONS = {
    actions: { agree: SceneWindow.#onAgree, decline: SceneWindow.#onDecline },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/dungeon-bitches/intimacy-scene.hbs" } };

  standing: Standing;
  /** What is on screen, and so what she would be agreeing to. */
  #drawn: Standing;

  constructor(standing: Standing) {
    const title = inWords(say("PRIMROSE.Intimacy.WindowTitle", { names: namesOf(standing.rehearsal.people) }));
    super({ window: { title }, position: { width: 460, top: CASCADE * (windows.size + 1) } });
    this.standing = this.#drawn = standing;
  }

  static #onAgree(this: SceneWindow, event: PointerEvent, control: HTMLElement): void {
    const { proposal, rehearsal } = this.#drawn;
    const warnings = rehearsal.breaks
      .filter(({ uuid }) => spokenFor(proposal, game.user.id).includes(uuid))
      .map(({ name }) => say("PRIMROSE.Warning.Breaks", { name }));
    whileBusy(event, control, async () => {
      if (warnings.length && !(await confirmed(warnings))) return;
      wire.send({ type: "agree", id: proposal.id, revision: proposal.revision, scene: rehearsal.scene });
    });
  }

  static #onDecline(this: SceneWindow): void {
    this.#decline();
  }

  #decline(): void {
    const { id } = this.standing.proposal;
    if (talks.has(id)) wire.send({ type: "end", id });
  }

  protected override primroseContext(): object {
    this.#drawn = this.standing;
    return sceneContext(this.#drawn.proposal, this.#drawn.rehearsal);
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      if (!isElement(target) || !("value" in target)) return;
      const { id } = this.standing.proposal;
      wire.send({ type: "set", id, term: dataOf(target, "term"), value: Number(target.value) });
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    windows.delete(this.standing.proposal.id);
    this.#decline();
  }
}

/** Opens, redraws or closes the window of one proposal, to match how it stands. */
export async function drawTalk(id: string): Promise<unknown> {
  const [proposal, shown] = [talks.get(id)?.proposal, windows.get(id)];
  if (!proposal) {
    windows.delete(id);
    return shown?.close();
  }
  const rehearsal = rehearsalOf(proposal);
  if (!rehearsal) return undefined;
  if (shown) {
    shown.standing = { proposal, rehearsal };
    return shown.render();
  }
  const opened = new SceneWindow({ proposal, rehearsal });
  windows.set(id, opened);
  return opened.render({ force: true });
}
