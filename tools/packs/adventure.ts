import * as v from "valibot";
import { withoutKeys } from "../../preview/shared/pack-keys.ts";
import { sortAt } from "../../preview/shared/sort.ts";
import { GAMES } from "../../src/rules/common/games.ts";
import { fail, failOnAny, mapOrFail } from "../common/problems.ts";
import { parseAs } from "../common/structured.ts";
import { checkEachGame, type Inline } from "./adventure-games.ts";
import type { Compilation, DocumentKind } from "./document-kind.ts";
import { documentId } from "./ids.ts";
import { linkTargets } from "./links.ts";
import { Image, Name } from "./schemas.ts";
import { INLINE_TYPES, type PackSource } from "./sources.ts";

const OWNERSHIP = { none: 0, limited: 1, observer: 2, owner: 3 };

const Group = v.strictObject({
  /** Without it, they lie directly in the adventure's own folder. */
  folder: v.optional(Name),
  /** They are imported only into a world that plays it. */
  game: v.optional(v.picklist(GAMES)),
  /** What every player may do with them. */
  players: v.optional(v.picklist(["none", "limited", "observer", "owner"]), "none"),
  /** They are characters to hand out, each of whom then joins these parties and crews. */
  readyMade: v.optional(v.strictObject({ joins: v.optional(v.array(v.string()), []) })),
  holds: v.pipe(v.array(v.string()), v.nonEmpty("must name a document")),
});

const AdventureSource = v.strictObject(
  { name: Name, img: Image, caption: v.string(), description: v.string(), contents: v.array(Group) },
  "must hold one adventure, with name, img, caption, description and contents",
);

type Group = v.InferOutput<typeof Group>;

function partOf({ contents, file }: PackSource, slug: string): PackSource {
  return contents.find((part) => part.slug === slug) ?? fail(file, `names "${slug}", and it has no such document`);
}

function folderId({ id }: PackSource, type: string, name = ""): string {
  return documentId(id, `folders/${type}/${name}`);
}

/** Each kind has one folder that bears the adventure's name, with the groups' folders in it. */
function foldersOf(name: string, groups: Group[], source: PackSource, { stamp }: Compilation): Inline[] {
  const folders = groups.flatMap(({ folder, game, holds }, index) =>
    holds.flatMap((slug) => {
      const { type } = partOf(source, slug).pack;
      const top = { ...stamp, _id: folderId(source, type), name, type, folder: null, sorting: "m", sort: 0 };
      if (!folder) return [top];
      const place = { _id: folderId(source, type, folder), folder: top._id, sort: sortAt(index) };
      return [top, { ...top, ...place, name: folder, flags: game ? { primrose: { game } } : {} }];
    }),
  );
  const once = new Map(folders.map((folder) => [folder._id, folder]));
  return [...once.values()].map((document) => ({ file: source.file, type: "Folder", document }));
}

function documentsOf(groups: Group[], source: PackSource, compilation: Compilation): Inline[] {
  const targets = new Map([...compilation.targets, ...linkTargets(undefined, source.contents, compilation.quotable)]);
  const listed = groups.flatMap((group) => group.holds.map((slug) => ({ ...group, part: partOf(source, slug) })));
  const misfiled = source.contents.filter((each) => listed.filter(({ part }) => part === each).length !== 1);
  failOnAny(misfiled.map(({ file }) => ({ file, cause: `must be listed once in the contents of ${source.file}` })));

  return mapOrFail(listed.entries(), ([index, { part, folder, game, players, readyMade }]) => {
    const compiled = compilation.compileInline(part, targets);
    const joins = readyMade?.joins.map((slug) => `Actor.${partOf(source, slug).id}`);
    const primrose = { ...compiled.flags?.primrose, adventure: source.slug, game, readyMade: joins && { joins } };
    const place = { folder: folderId(source, part.pack.type, folder), sort: sortAt(index) };
    const document = { ...compiled, ...place, ownership: { default: OWNERSHIP[players] }, flags: { primrose } };
    // Only the adventure itself is a record of the database.
    return { file: part.file, type: part.pack.type, document: withoutKeys(document) };
  });
}

export const adventure: DocumentKind = {
  collection: "adventures",
  compile(authored, source, compilation) {
    const { contents, ...data } = parseAs(AdventureSource, authored, source.file);
    const inline = [
      ...documentsOf(contents, source, compilation),
      ...foldersOf(data.name, contents, source, compilation),
    ];
    checkEachGame(inline);
    const lists = Object.entries({ ...INLINE_TYPES, folders: "Folder" }).map(
      ([list, type]) => [list, inline.filter((each) => each.type === type).map(({ document }) => document)] as const,
    );
    const empty = { cards: [], combats: [], macros: [], playlists: [], scenes: [] };
    // An Adventure has no ownership of its own: its pack's decides who sees it.
    return { ...data, ...empty, ...Object.fromEntries(lists), sort: 0, ownership: undefined };
  },
};
