import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { recall, remember } from "../device-memory.ts";
import { Switch } from "./controls.tsx";

const light = signal(false);

function show(theme: string | undefined): void {
  light.value = theme === "light";
  document.documentElement.dataset.theme = light.value ? "light" : "dark";
}

export function restoreTheme(): void {
  show(recall("theme"));
}

export function ThemeSwitch(): VNode {
  const choose = (on: boolean): void => {
    const theme = on ? "light" : "dark";
    remember("theme", theme);
    show(theme);
  };
  return <Switch label="Parchment" help="A light page, for daylight" on={light.value} onChange={choose} />;
}
