// What the list can do to a scenario. Each change is one more revision, so open tabs follow it.
import type { Lang } from "../../kit/language.ts";
import { refusalFrom } from "../../kit/refusal.ts";
import { MAX_NAME_LENGTH, parseFile } from "../scenario.ts";
import type { Entry, Library } from "../work/library.ts";
import { freeName, nameOf } from "../work/names.ts";
import { randomId } from "../work/revisions.ts";
import { LIST_TEXTS } from "./texts.ts";

/** The row may be older than another tab's last write. */
function newest(library: Library, entry: Entry): Entry {
  const kin = library
    .all()
    .filter(
      ({ game, id, isDeleted }) => game === entry.game && id === entry.id && isDeleted === entry.isDeleted,
    );
  const found = kin.find(({ key }) => key === entry.key) ?? kin[0];
  if (!found) throw refusalFrom(LIST_TEXTS, (text) => text.gone);
  return found;
}

export const withName = (text: string, name: string): string => JSON.stringify({ ...parseFile(text), name });

export function rename(library: Library, row: Entry, typed: string): void {
  const name = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (name === "") throw refusalFrom(LIST_TEXTS, (text) => text.blankName);
  if ([...name].length > MAX_NAME_LENGTH)
    throw refusalFrom(LIST_TEXTS, (text) => text.longName(MAX_NAME_LENGTH));
  const entry = newest(library, row);
  library.write(entry, withName(library.text(entry), name), entry);
}

export function copy(library: Library, row: Entry, lang: Lang): string {
  const entry = newest(library, row);
  const name = freeName(library, entry.game, lang, nameOf(library, entry, lang), LIST_TEXTS[lang].copyNote);
  library.write({ ...entry, id: randomId(), updated: Date.now() }, withName(library.text(entry), name));
  return name;
}

export function setDeleted(library: Library, row: Entry, isDeleted: boolean): Entry {
  const entry = newest(library, row);
  // A tab that still showed it may have stored it anew.
  const id = !isDeleted && library.find(entry.game, entry.id) ? randomId() : entry.id;
  return library.write({ ...entry, id, isDeleted }, library.text(entry), entry);
}
