import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { label } from "../core/i18n.ts";
import { registeredMenus, registeredSettings, settings, type MenuConfig, type Setting } from "../core/settings.ts";
import { currentUser } from "../documents/world-collections.ts";
import { confirm, valueOf } from "./controls.ts";

export function settingsPanel(): TemplateResult {
  const { isGM } = currentUser();
  const menus = [...registeredMenus.values()].filter(({ restricted }) => isGM || !restricted);
  const offered = [...registeredSettings.values()].filter(({ config, scope }) => config && (isGM || scope !== "world"));
  if (menus.length + offered.length === 0) return html`<p class="empty">No settings for this seat.</p>`;
  return html`${menus.map(menuButton)} ${offered.map(settingField)}`;
}

function hint(text: string | undefined): unknown {
  return text ? html`<p class="hint">${label(text)}</p>` : nothing;
}

function menuButton(menu: MenuConfig): TemplateResult {
  return html`<div class="setting">
    <button type="button" class="wide" @click=${() => new menu.type().render({ force: true })}>
      <i class=${menu.icon ?? ""} aria-hidden="true"></i> ${label(menu.label)}
    </button>
    ${hint(menu.hint)}
  </div>`;
}

function settingField(setting: Setting): TemplateResult {
  return html`<div class="setting">
    <label class="field"><span>${label(setting.name ?? setting.key)}</span>${control(setting)}</label>
    ${hint(setting.hint)}
  </div>`;
}

function control(setting: Setting): TemplateResult {
  const value = settings.get(setting.namespace, setting.key);
  const onChange = (event: Event): Promise<void> =>
    save(setting, typeof value === "number" ? Number(valueOf(event)) : valueOf(event));
  if (typeof value === "boolean") {
    return html`<input type="checkbox" .checked=${value} @change=${() => save(setting, !value)} />`;
  }
  if (!setting.choices) {
    return html`<input type=${typeof value === "number" ? "number" : "text"} .value=${value} @change=${onChange} />`;
  }
  const option = ([key, text]: [string, string]): TemplateResult =>
    html`<option value=${key} .selected=${live(key === String(value))}>${label(text)}</option>`;
  return html`<select @change=${onChange}>
    ${Object.entries(setting.choices).map(option)}
  </select>`;
}

async function save({ namespace, key, requiresReload }: Setting, value: unknown): Promise<void> {
  await settings.set(namespace, key, value);
  if (requiresReload && (await confirm("Reload", "This setting needs a reload. Reload now?"))) location.reload();
}
