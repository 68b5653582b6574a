import type { Json } from "../../../rules/common/json.ts";
import { setValue, type Edit } from "../../../rules/common/path-edits.ts";
import { say } from "../../../rules/common/text.ts";
import { giveClassMove, setQuestion, takeClassMove } from "../../../rules/dungeon-bitches/homebrew/edits.ts";
import { MOVE } from "../../../rules/dungeon-bitches/move.ts";
import { dataOf, isElement, pressedEach } from "../../common/windows/controls.ts";
import { droppedIn } from "../../common/windows/drops.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { inBackground, inform, inWords, warn } from "../../common/words.ts";
import { ClassModel } from "../class-model.ts";
import { MoveModel } from "../move-model.ts";
import { classForm, classPage } from "./class-view.ts";
import { HomebrewSheet } from "./homebrew-sheet.ts";
import { copyToWorld, moveOfSlug } from "./library.ts";

type Base = foundry.applications.sheets.ItemSheetV2;

async function addMove(sheet: HomebrewSheet, dropped: Item.Implementation | undefined): Promise<void> {
  if (!dropped || !(dropped.system instanceof MoveModel) || dropped.system.kind === "basic") {
    warn(say("PRIMROSE.Homebrew.Class.NotAMove"));
    return;
  }
  const { move } = dropped.system;
  // The builder looks only in the system's compendia and the world.
  if (!(await moveOfSlug(move.slug))) {
    if (!(await copyToWorld(dropped))) return;
    inform(say("PRIMROSE.Homebrew.Class.Imported", { name: dropped.name }));
  }
  await sheet.primroseEdit(giveClassMove(move));
}

async function itemAt(uuid: string): Promise<Item.Implementation | undefined> {
  const document = await foundry.utils.fromUuid(uuid);
  return document instanceof Item ? document : undefined;
}

async function addPicked(_control: HTMLElement, sheet: HomebrewSheet): Promise<void> {
  const slug = sheet.element.querySelector<HTMLSelectElement>("[data-move-picker]")?.value;
  if (slug) await sheet.primroseEdit(giveClassMove({ slug, kind: "class" }));
}

async function addNew(_control: HTMLElement, sheet: HomebrewSheet): Promise<void> {
  const move = await Item.implementation.create({ name: inWords(say("PRIMROSE.Homebrew.Class.NewName")), type: MOVE });
  if (!move) return;
  await addMove(sheet, move);
  await openSheet(move);
}

export class ClassSheet extends HomebrewSheet {
  static override DEFAULT_OPTIONS = {
    actions: pressedEach<HomebrewSheet>({
      addPicked,
      addNew,
      openMove: async (control) => openSheet(await moveOfSlug(dataOf(control, "slug"))),
      removeMove: (control, sheet) => sheet.primroseEdit(takeClassMove(dataOf(control, "slug"))),
    }),
  };
  static override PARTS = { body: { template: "systems/primrose/templates/dungeon-bitches/items/class-sheet.hbs" } };

  protected override primroseEditFor(path: string, value: Json): Edit {
    const [field, key] = path.split(".");
    if (field === "questions" && typeof value === "string") return setQuestion(Number(key), value);
    return setValue(path, field === "stats" ? Number(value) : value);
  }

  protected override async primroseContext(): Promise<object> {
    const [shared, moves] = await Promise.all([super.primroseContext(), this.primroseMoves()]);
    const view = this.primroseIsEditing ? classForm : classPage;
    const { system } = this.document;
    return system instanceof ClassModel ? { ...shared, ...view(system.rules, moves) } : shared;
  }

  /** Foundry 13 gives an Item's sheet no drop handler and 14 does, so drops are taken before either can. */
  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const isOurs = ({ target }: DragEvent): boolean =>
      this.primroseMayEdit && isElement(target) && !target.closest('[contenteditable="true"]');
    const onDrop = (event: DragEvent): void => {
      const data = isOurs(event) && droppedIn(event);
      if (!data) return;
      event.preventDefault();
      event.stopPropagation();
      inBackground(itemAt(data.uuid).then((dropped) => addMove(this, dropped)));
    };
    this.element.addEventListener("dragover", (event) => {
      if (isOurs(event)) event.preventDefault();
    });
    this.element.addEventListener("drop", onDrop, { capture: true });
  }
}
