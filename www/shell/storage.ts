// The browser's storage, which may be off or full, and the player's preferences in it.
import * as v from "valibot";

type Area = "localStorage" | "sessionStorage";

const PREFIX = "bingo-book:";

/** Gives `undefined` where the browser refuses. Even naming the area throws when storage is blocked. */
function using<Result>(area: Area, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

export const load = (key: string, area: Area = "localStorage"): string | undefined =>
  using(area, (storage) => storage.getItem(PREFIX + key)) ?? undefined;

/** Returns whether it was kept. */
export const store = (key: string, text: string, area: Area = "localStorage"): boolean =>
  using(area, (storage) => {
    storage.setItem(PREFIX + key, text);
    return true;
  }) ?? false;

export const remove = (key: string, area: Area = "localStorage"): void =>
  using(area, (storage) => storage.removeItem(PREFIX + key));

export const storedKeys = (): string[] =>
  (using("localStorage", Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** The JSON in `text`, if it has the shape of `schema`. */
export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | undefined,
): v.InferOutput<Schema> | undefined {
  try {
    return v.parse(schema, JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

export const PREFERENCES = v.object({
  lang: v.optional(v.string()),
  theme: v.optional(v.picklist(["light", "dark"])),
});
type Preferences = v.InferOutput<typeof PREFERENCES>;

export const loadPreferences = (): Preferences => readJson(PREFERENCES, load("preferences")) ?? {};

export function storePreferences(change: Preferences): void {
  store("preferences", JSON.stringify({ version: 1, ...loadPreferences(), ...change }));
}
