/** Light or dark: as last chosen, or else as the system is. */

import { keep, recall } from "./storage";

const system = matchMedia("(prefers-color-scheme: dark)");

export const theme = (): string => recall("theme") ?? (system.matches ? "dark" : "light");

export function applyTheme(): void {
  document.documentElement.dataset.theme = theme();
}

export function switchTheme(): void {
  keep("theme", theme() === "light" ? "dark" : "light");
}

export function watchSystemTheme(onChange: () => void): void {
  system.onchange = onChange;
}
