import { CLASS } from "../../../rules/old-school/class.ts";
import { registerItemSheet } from "../../common/windows/register-sheet.ts";
import { FormSheet } from "../items/form-sheet.ts";
import type { Feature } from "../feature.ts";

export const classes: Feature = {
  register() {
    registerItemSheet(CLASS, FormSheet);
  },
  partials: {
    "primrose-class-panel": "systems/primrose/templates/old-school/classes/class-panel.hbs",
  },
};
