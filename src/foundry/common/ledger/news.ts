/** What has changed at the table, gathered from Foundry's hooks. */
export interface News {
  /** UUIDs of actors whose data, items or statuses changed, or who came or went. */
  actors: Set<string>;
  /** Requests or plans changed. */
  desks: boolean;
  /** Something that any card or sheet might rest on: who is here, who may do what, or which tokens exist. */
  everything: boolean;
}

type Listener = (news: News) => void;

const immediate = new Set<Listener>();
const perFrame = new Set<Listener>();
let gathered: News | undefined;

/** Called at once, for work that must go on in a background tab. */
export function listen(listener: Listener): void {
  immediate.add(listener);
}

/** Called at most once a frame, for drawing. Returns a function that stops it. */
export function listenToDraw(listener: Listener): () => void {
  perFrame.add(listener);
  return () => perFrame.delete(listener);
}

function announce({
  actor,
  desks = false,
  everything = false,
}: {
  actor?: string;
  desks?: boolean;
  everything?: boolean;
}): void {
  const actors = actor ? [actor] : [];
  for (const listener of immediate) listener({ actors: new Set(actors), desks, everything });
  if (!gathered) {
    const news = (gathered = { actors: new Set(), desks, everything });
    requestAnimationFrame(() => {
      gathered = undefined;
      for (const listener of [...perFrame]) listener(news);
    });
  }
  if (actor) gathered.actors.add(actor);
  gathered.desks ||= desks;
  gathered.everything ||= everything;
}

/** For a change that no hook on a document tells of, such as a setting's. */
export function ofEverything(): void {
  announce({ everything: true });
}

export function gatherNews(): void {
  const ofActor = ({ uuid }: { uuid: string }): void => {
    announce({ actor: uuid });
  };
  const ofChild = ({ parent }: { parent: { uuid: string } | null }): void => {
    if (parent) ofActor(parent);
  };

  // An Item in the world is part of the catalogue.
  const ofItem = (item: { parent: { uuid: string } | null }): void => {
    if (item.parent) ofActor(item.parent);
    else ofEverything();
  };

  Hooks.on("createActor", ofActor);
  Hooks.on("deleteActor", ofEverything);
  Hooks.on("updateActor", ({ uuid }, changed) => {
    const paths = ["ownership", "==ownership", "system.gameNight"];
    announce({ actor: uuid, everything: paths.some((path) => foundry.utils.hasProperty(changed, path)) });
  });
  Hooks.on("createItem", ofItem);
  Hooks.on("updateItem", ofItem);
  Hooks.on("deleteItem", ofItem);
  Hooks.on("createActiveEffect", ofChild);
  Hooks.on("deleteActiveEffect", ofChild);
  Hooks.on("updateToken", (token, changed) => {
    if (token.actor && ["delta", "name", "hidden"].some((key) => key in changed)) ofActor(token.actor);
  });
  Hooks.on("deleteToken", ofEverything);
  Hooks.on("deleteScene", ofEverything);
  Hooks.on("updateUser", (_user, changed) => {
    announce({ desks: true, everything: "role" in changed });
  });
  Hooks.on("userConnected", ofEverything);
  Hooks.on("createChatMessage", () => {
    announce({});
  });
  Hooks.on("updateWorldTime", ofEverything);
}
