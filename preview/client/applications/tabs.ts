import { fail } from "../core/strictness.ts";

export interface TabGroup {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function describeTabs(
  group: string,
  { tabs, labelPrefix }: TabGroup,
  activeId: unknown,
): Record<string, object> {
  const described = tabs.map(({ id, cssClass, label, ...rest }) => {
    const active = id === activeId;
    const classes = [cssClass, active && "active"].filter(Boolean).join(" ");
    const key = label ?? (labelPrefix && `${labelPrefix}.${id}`);
    return [id, { ...rest, id, group, active, cssClass: classes, label: key }] as const;
  });
  return Object.fromEntries(described);
}

/** Only classes change: nothing is drawn again, and no ARIA state follows. */
export function showTab(root: HTMLElement, group: string, tab: string): void {
  const inGroup = `[data-group="${group}"]`;
  if (!root.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`)) {
    fail(`No element inside ".tabs" has data-group="${group}" and data-tab="${tab}"`);
  }
  for (const element of root.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
