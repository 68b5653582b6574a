const STORAGE_KEY = "preview.theme";

function isDark(): boolean {
  return document.body.classList.contains("theme-dark");
}

function setDark(dark: boolean): void {
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

/** The theme that this tab chose, or else the browser's. */
export function applyTheme(): void {
  const chosen = sessionStorage.getItem(STORAGE_KEY);
  setDark(chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
}

export function toggleTheme(): void {
  setDark(!isDark());
  sessionStorage.setItem(STORAGE_KEY, isDark() ? "dark" : "light");
}
