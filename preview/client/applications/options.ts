/** An application's options, which merge down its chain of classes. */
import { isPlain, type Plain } from "../../data/objects.ts";
import type { FormDataExtended } from "./form-data.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  visible?: boolean | (() => boolean);
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Plain) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface ApplicationOptions extends Plain {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    resizable: boolean;
    controls: HeaderControl[];
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export const BASE_OPTIONS: Plain = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    resizable: false,
    controls: [],
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

interface ApplicationClass {
  name: string;
  DEFAULT_OPTIONS: Plain;
}

/** The classes of an application, from its own up to ApplicationV2. */
export function classChain(application: object): ApplicationClass[] {
  const chain: ApplicationClass[] = [];
  for (let link = application.constructor as object; "DEFAULT_OPTIONS" in link;) {
    chain.push(link as ApplicationClass);
    link = Object.getPrototypeOf(link) as object;
  }
  return chain;
}

export function inheritedOptions(application: object, given: Plain): ApplicationOptions {
  const declaring = classChain(application).filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS"));
  const layers = [...declaring.reverse().map((link) => link.DEFAULT_OPTIONS), given];
  return layers.reduce(mergeOptions, {}) as ApplicationOptions;
}

/** Objects merge and arrays are joined, so a subclass adds to the classes and controls that it inherits. */
function mergeOptions(base: Plain, layer: Plain): Plain {
  const merged = { ...base };
  for (const [key, value] of Object.entries(layer)) {
    const present = merged[key];
    if (isPlain(value)) merged[key] = mergeOptions(isPlain(present) ? present : {}, value);
    else if (Array.isArray(value)) merged[key] = [Array.isArray(present) ? present : [], value].flat();
    else merged[key] = value;
  }
  return merged;
}
