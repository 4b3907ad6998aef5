// The options that people write in a query or in attributes.

import type { Lang } from "../kit/language.ts";
import { Refusal } from "../kit/refusal.ts";
import { type GameName, OPTION_NAMES, type Options, VIEW_NAMES, type ViewName } from "./contract.ts";

/** A wiki template passes an unset parameter as blank, or as `{{{name}}}`. */
export function readOptions(get: (name: keyof Options) => string | null | undefined): Options {
  const entries = OPTION_NAMES.map((name) => [name, get(name)?.normalize().trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value && !/^\{\{\{.*\}\}\}$/.test(value)));
}

export function choiceOption<T extends string>(name: string, typed: string, choices: readonly T[]): T {
  const choice = choices.find((each) => each.toLowerCase() === typed.toLowerCase());
  if (choice) return choice;
  const [got, list] = [typed.slice(0, 40), choices.join(", ")];
  throw new Refusal(
    `A opção ${name} não aceita "${got}". Use: ${list}.`,
    `The option ${name} does not take "${got}". Use: ${list}.`,
  );
}

export const viewOption = (typed = "hunt"): ViewName => choiceOption("view", typed, VIEW_NAMES);

export const gameOf = (view: ViewName): GameName => (view === "city" || view === "castle" ? view : "hunt");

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
