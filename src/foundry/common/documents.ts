import { CardElement } from "./cards/card-element.ts";
import { CARD_SLOT } from "./ledger/post-card.ts";
import { settleIn } from "./slugs.ts";
import { mirroredStatus } from "./statuses.ts";
import { isTypePlayed, subjects } from "./subject.ts";

const ARTWORK: Partial<Record<string, string>> = {
  table: "systems/primrose/icons/round-table.svg",
  belonging: "systems/primrose/icons/swap-bag.svg",
};

function artworkFor(type: string): string | undefined {
  return ARTWORK[type] ?? subjects.find(({ artwork }) => type in artwork)?.artwork[type];
}

/** Options for `createDialog`. They are a bare object, since the types do not allow for `types`. */
function playedTypes(types: readonly string[]): object {
  return { types: types.filter((type) => type !== "base" && isTypePlayed(type)) };
}

export class PrimroseActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog(data, createOptions, { ...playedTypes(game.documentTypes.Actor), ...options });
  }

  static override getDefaultArtwork(data: Actor.CreateData): ReturnType<typeof Actor.getDefaultArtwork> {
    const img = artworkFor(data.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  /** A mirrored icon is never set by itself: the fact changes through the ledger, and the icon follows. */
  override async toggleStatusEffect(
    id: string,
    options?: Actor.ToggleStatusEffectOptions,
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const status = mirroredStatus(id);
    const isOn = status?.isOn(this);
    if (!status || isOn === undefined) return super.toggleStatusEffect(id, options);
    const active = options?.active ?? !isOn;
    if (active !== isOn) await status.toggle(this, active);
    return status.isOn(this);
  }
}

export class PrimroseItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, { ...playedTypes(game.documentTypes.Item), ...options });
  }

  static override getDefaultArtwork(data: Item.CreateData): ReturnType<typeof Item.getDefaultArtwork> {
    const img = artworkFor(data.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    settleIn(this, args[1]);
    return undefined;
  }
}

export class PrimroseMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /** Foundry draws the frame and decides who may look. The card then takes the place kept for it. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const slot = html.querySelector(`.${CARD_SLOT}`);
    if (!slot || !this.isContentVisible) return html;
    // Foundry hides a blind message from its author only if it has dice, and a tarot draw has none.
    const isBlindToHer = this.blind && !this.whisper.includes(game.user.id);
    slot.replaceWith(isBlindToHer ? game.i18n.localize("PRIMROSE.Card.Blind") : await CardElement.for(this));
    return html;
  }
}
