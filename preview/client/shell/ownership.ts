import { html, type TemplateResult } from "lit-html";
import { REPLACE } from "../../data/changes.ts";
import { OWNERSHIP } from "../../shared/permissions.ts";
import type { Document } from "../documents/document.ts";
import { decodeChanges } from "../documents/operators.ts";
import { users } from "../documents/world-collections.ts";
import { ask } from "./controls.ts";

const LEVELS = {
  None: OWNERSHIP.NONE,
  Limited: OWNERSHIP.LIMITED,
  Observer: OWNERSHIP.OBSERVER,
  Owner: OWNERSHIP.OWNER,
};

export async function configureOwnership(entry: Document & { name: string }): Promise<void> {
  const ownership = entry._source.ownership as Partial<Record<string, number>>;
  const field = (key: string, label: string): TemplateResult => {
    const levels = Object.entries(
      key === "default" && !entry.isEmbedded ? LEVELS : { Default: OWNERSHIP.INHERIT, ...LEVELS },
    );
    const current = ownership[key] ?? OWNERSHIP.INHERIT;
    return html`<label class="field">
      <span>${label}</span>
      <select name=${key} data-dtype="Number">
        ${levels.map(([text, level]) => html`<option value=${level} ?selected=${level === current}>${text}</option>`)}
      </select>
    </label>`;
  };
  const fields = [field("default", "All players"), ...users.players.map(({ id, name }) => field(id ?? "", name))];
  const chosen = await ask(`Ownership of ${entry.name}`, fields);
  if (!chosen) return;
  const levels = Object.entries({ ...ownership, ...chosen }).filter(([, level]) => level !== OWNERSHIP.INHERIT);
  await entry.update(decodeChanges({ [`${REPLACE}ownership`]: Object.fromEntries(levels) }));
}
