import { say, type Text } from "../../../rules/common/text.ts";

/** The fields of an Item's sheet, as data for the `primrose-form-controls` partial. */

export type Choices = { id: string; label: Text }[];

export interface Control {
  path: string;
  type: "text" | "number" | "checkbox" | "select";
  choices?: Choices;
  bounds?: { min: number; max?: number; step?: "any" };
  problem?: Text;
  values?: Record<string, Text>;
}

export const words = (path: string): Control => ({ path, type: "text" });
export const tick = (path: string): Control => ({ path, type: "checkbox" });
export const number = (path: string, min = 0, max?: number): Control => ({
  path,
  type: "number",
  bounds: { min, max },
});
export const select = (path: string, choices: Choices): Control => ({ path, type: "select", choices });
export const named = (ids: readonly string[], prefix: string): Choices =>
  ids.map((id) => ({ id, label: say(prefix + (id || "none")) }));

/** A field's label is `prefix` and its path, without dots. */
export function drawnControls(item: Item.Implementation, prefix: string, controls: (Control | false)[]): object[] {
  return controls
    .filter((control) => !!control)
    .map((control) => {
      const { path, values, choices } = control;
      const value: unknown = foundry.utils.getProperty(item.system, path);
      const label = say(prefix + path.replace(".", "_"), values);
      return { ...control, label, value, choices: choices?.map((each) => ({ ...each, isChosen: each.id === value })) };
    });
}
