/** What has changed at the table, gathered from Foundry's hooks. */
export interface News {
  /** UUIDs of actors whose data, items or statuses changed, or who came or went. */
  actors: Set<string>;
  /** Nothing but a request, a plan or a chat message came or went. Most of a step's writes are such. */
  isPaperwork: boolean;
  /** Something that any card or sheet might rest on: who is here, who may do what, or which tokens exist. */
  everything: boolean;
}

type Listener = (news: News) => void;

const immediate = new Set<Listener>();
const perFrame = new Set<Listener>();
let gathered: News | undefined;
let version = 0;

/** Called at once, for work that must go on in a background tab. */
export function listen(listener: Listener): void {
  immediate.add(listener);
}

/** Called at most once a frame, for drawing. Returns a function that stops it. */
export function listenToDraw(listener: Listener): () => void {
  perFrame.add(listener);
  return () => perFrame.delete(listener);
}

/** It rises with all news but paperwork. What was drawn at the same count, and shows no desk, is still true. */
export function worldVersion(): number {
  return version;
}

function announce({
  actor,
  everything = false,
  isPaperwork = false,
}: Partial<Omit<News, "actors">> & { actor?: string }): void {
  if (!isPaperwork) version++;
  for (const listener of immediate) listener({ actors: new Set(actor ? [actor] : []), everything, isPaperwork });
  if (!gathered) {
    const news = (gathered = { actors: new Set(), everything, isPaperwork });
    requestAnimationFrame(() => {
      gathered = undefined;
      for (const listener of [...perFrame]) listener(news);
    });
  }
  if (actor) gathered.actors.add(actor);
  gathered.everything ||= everything;
  gathered.isPaperwork &&= isPaperwork;
}

function touchesOnlyPapers(changed: object): boolean {
  const paths = Object.keys(foundry.utils.flattenObject(changed));
  return paths.every((path) => /^(_id$|_stats\b|flags\.primrose\.(requests|plans)\b)/.test(path));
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
    announce({ everything: "role" in changed, isPaperwork: touchesOnlyPapers(changed) });
  });
  Hooks.on("userConnected", ofEverything);
  Hooks.on("createChatMessage", () => {
    announce({ isPaperwork: true });
  });
  Hooks.on("updateWorldTime", ofEverything);
}
