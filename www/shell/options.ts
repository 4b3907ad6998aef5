// The options that people write in a query or in attributes.

import type { Lang } from "../kit/language.ts";
import { refusal } from "./texts.ts";

export function choiceOption<T extends string>(name: string, typed: string, choices: readonly T[]): T {
  const choice = choices.find((each) => each.toLowerCase() === typed.toLowerCase());
  if (choice) return choice;
  throw refusal((text) => text.badOption(name, typed.slice(0, 40), choices.join(", ")));
}

/** The first of these tags, and then of the browser's, that the page speaks; English failing that. */
export function pickLang(...tags: (string | undefined)[]): Lang {
  const tag = [...tags, ...navigator.languages].find((each) => /^(pt|en)($|[-_])/i.test(each ?? ""));
  return tag?.toLowerCase().startsWith("pt") ? "pt-BR" : "en";
}

/** Anything else follows the reader's system. */
export function themeOption(typed = ""): "light" | "dark" | undefined {
  if (/^(light|claro)$/i.test(typed)) return "light";
  return /^(dark|escuro)$/i.test(typed) ? "dark" : undefined;
}
