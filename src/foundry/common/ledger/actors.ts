const ACTOR_UUID = /^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+$/;

/** A world actor or an unlinked token's, by her own UUID and no alias of it. */
export function actorAt(uuid: string): Actor.Implementation | undefined {
  const found = ACTOR_UUID.test(uuid) ? foundry.utils.fromUuidSync(uuid) : undefined;
  return found instanceof foundry.documents.Actor && found.uuid === uuid ? found : undefined;
}

/** An unlinked token goes by its own name, since the name of the actor behind it may be a secret. */
export function publicName(actor: Actor.Implementation): string {
  return (actor.isToken ? actor.token?.name : undefined) ?? actor.name;
}

/** Every actor who can hold an action, unlinked tokens included. */
export function everyHome(): string[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors.map(({ uuid }) => uuid), ...tokens.flatMap(({ actor }) => actor?.uuid ?? [])];
}
