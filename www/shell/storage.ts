// What the standalone page keeps in the browser. Storage may be off, full or from a newer release.

import type { Lang } from "../kit/language.ts";

interface Preferences {
  lang?: Lang;
  theme?: "light" | "dark";
}

/** `previous` is the work that a link, a file or an unreadable save last displaced. */
export type Slot = `work:${string}` | `previous:${string}` | "preferences";

export function load(slot: Slot): string | undefined {
  try {
    return localStorage.getItem(`bingo-book:${slot}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was kept. */
export function store(slot: Slot, text: string): boolean {
  try {
    localStorage.setItem(`bingo-book:${slot}`, text);
    return true;
  } catch {
    return false;
  }
}

export function loadPreferences(): Preferences {
  try {
    const { lang, theme } = JSON.parse(load("preferences") ?? "{}");
    return {
      ...(typeof lang === "string" && { lang: lang as Lang }),
      ...((theme === "light" || theme === "dark") && { theme }),
    };
  } catch {
    return {};
  }
}

export function storePreferences(change: Preferences): void {
  store("preferences", JSON.stringify({ version: 1, ...loadPreferences(), ...change }));
}
