// What the library's scenarios are called.
import type { Lang } from "../../kit/language.ts";
import { MAX_NAME_LENGTH } from "../scenario.ts";
import { TEXTS } from "../texts.ts";
import type { Entry, Library } from "./library.ts";

/** The first release gave no names. */
export function nameOf(library: Library, entry: Entry, lang: Lang): string {
  const { names } = TEXTS[lang];
  return library.heading(entry).name || (entry.id === "previous" ? names.previous : names.own);
}

/** `wanted`, with a note and a number if the game's list needs them to tell it apart. */
export function freeName(library: Library, game: string, lang: Lang, wanted: string, note?: string): string {
  const taken = new Set(library.of(game).map((entry) => nameOf(library, entry, lang)));
  const suffix = note ? ` (${note})` : "";
  const stem =
    [...((suffix && wanted.split(suffix)[0]) || wanted)]
      .slice(0, MAX_NAME_LENGTH - suffix.length - 4)
      .join("") + suffix;
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}
