// The characters' running EXP and SP. They belong to the player, whatever battle is showing.

import * as v from "valibot";
import { type History, isSame, type StepName, type StepOptions } from "../../kit/history.ts";
import type { Host } from "../../kit/host.ts";
import { bothFrom } from "../../kit/language.ts";
import type { PlayerWork, WorkKind } from "../../kit/player-data.ts";
import { refusalFrom } from "../../kit/refusal.ts";
import { checked, shortText, whole } from "../../kit/shape.ts";
import { type CityPlayer, type CityReward, cityResult } from "./engine.ts";
import { TEXTS } from "./texts/page.ts";
import { STEPS } from "./texts/steps.ts";

const stat = whole(0);
const amount = whole(-Number.MAX_SAFE_INTEGER);

/** A gain of one character. A removed one stays, marked, so that a merge cannot bring it back. */
const ENTRY = v.object({
  id: shortText(60),
  name: shortText(60),
  /** As in "150 Saibaman". A correction of the totals has none. */
  fought: v.optional(shortText(600)),
  exp: amount,
  sp: amount,
  /** The stats that the character fought with, if the battle was played. */
  stats: v.optional(v.object({ level: stat, hp: stat, attack: stat, defense: stat, speed: stat, ki: stat })),
  made: whole(0, 8e15),
  edited: whole(0),
  removed: v.boolean(),
});

export type Entry = v.InferOutput<typeof ENTRY>;
export type Gain = Pick<Entry, "name" | "fought" | "exp" | "sp" | "stats">;

export interface Character extends CityReward {
  name: string;
  /** Newest first. */
  entries: Entry[];
  stats: Omit<CityPlayer, "name"> | undefined;
}

/** Of two versions of an entry, the later edit stands. */
function merge(mine: Entry[], theirs: Entry[]): Entry[] {
  const byAge = [...mine, ...theirs].sort((a, b) => a.edited - b.edited);
  const latest = new Map(byAge.map((entry) => [entry.id, entry]));
  return [...latest.values()].sort((a, b) => a.made - b.made || a.id.localeCompare(b.id));
}

type Edit = Omit<Entry, "edited">;

function withEdits(stored: Entry[], edits: Edit[]): Entry[] {
  // Later than every stored edit, even if another device's clock ran ahead.
  const edited = stored.reduce((latest, entry) => Math.max(latest, entry.edited + 1), Date.now());
  return merge(
    stored,
    edits.map((entry) => ({ ...entry, edited })),
  );
}

function revert(newest: Entry[], to: Entry[], from: Entry[]): Entry[] {
  const byId = (entries: Entry[]): Map<string, Edit> =>
    new Map(entries.map(({ edited, ...entry }) => [entry.id, entry]));
  const [present, wanted] = [byId(newest), byId(to)];
  const edits = [...byId(from)].flatMap(([id, left]) => {
    const entry = wanted.get(id) ?? { ...left, removed: true };
    return isSame(present.get(id), left) && !isSame(entry, left) ? [entry] : [];
  });
  return withEdits(newest, edits);
}

export const LEDGER: WorkKind<Entry[]> = {
  name: "city-characters",
  version: 1,
  empty: () => [],
  read: (stored) => checked(v.array(ENTRY), stored, "characters"),
  merge,
  revert,
};

export const freshId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** "goran" and "Goran" are one character. */
export const nameKey = (name: string): string => name.normalize("NFKC").replace(/\s+/g, " ").toLowerCase();

/** The engine trims a name, and refuses one that no battle would take. */
const checkedName = (typed: string): string =>
  cityResult({ players: [typed], enemy: "Saibaman", count: 1 }).shares[0]?.player ?? typed;

export class Ledger {
  readonly #data: PlayerWork<Entry[]>;
  readonly #lang: () => string;

  constructor(host: Host) {
    this.#data = host.playerWork(LEDGER);
    this.#lang = () => host.lang;
  }

  get history(): History {
    return this.#data.history;
  }

  /** By name, each spelled as it first was. */
  get characters(): Character[] {
    const byName = new Map<string, Character>();
    for (const entry of this.#data.value.filter(({ removed }) => !removed)) {
      const key = nameKey(entry.name);
      const character = byName.get(key) ?? { name: entry.name, exp: 0, sp: 0, entries: [], stats: undefined };
      character.exp += entry.exp;
      character.sp += entry.sp;
      character.stats = entry.stats ?? character.stats;
      character.entries.unshift(entry);
      byName.set(key, character);
    }
    return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name, this.#lang()));
  }

  find(name: string): Character | undefined {
    return this.characters.find((character) => nameKey(character.name) === nameKey(name));
  }

  /** What a result has added, in its players' order. */
  entriesOf(result: string): Entry[] {
    return this.#data.value.filter(({ id, removed }) => id.startsWith(`${result}:`) && !removed);
  }

  /** Adds a result. Adding the same `result` again replaces it, so that it never counts twice. */
  credit(result: string, gains: Gain[], step = STEPS.credited): void {
    const made = this.entriesOf(result)[0]?.made ?? Date.now();
    this.#write(
      step,
      gains.map((gain, place) => ({ ...gain, id: `${result}:${place}`, made, removed: false })),
    );
  }

  /** Adds a character with what it had earned before. */
  add(typed: string, { exp, sp }: CityReward): void {
    const name = checkedName(typed);
    if (this.find(name)) throw refusalFrom(TEXTS, (text) => text.alreadyListed(name));
    this.credit(freshId(), [{ name, exp, sp }], STEPS.added(name));
  }

  /** Adds the correction that brings a character's totals to these. */
  setTotals(name: string, totals: Partial<CityReward>): void {
    const { exp = 0, sp = 0 } = this.find(name) ?? {};
    this.credit(
      freshId(),
      [{ name, exp: (totals.exp ?? exp) - exp, sp: (totals.sp ?? sp) - sp }],
      STEPS.totals(name),
    );
  }

  /** Taking another character's name joins the two, as after a misspelling. Gives the trimmed name. */
  rename(character: Character, typed: string): string {
    const name = checkedName(typed);
    const other = nameKey(name) === nameKey(character.name) ? undefined : this.find(name);
    const step = other
      ? bothFrom(TEXTS, (text) => text.joined(character.name, other.name))
      : STEPS.renamed(name);
    const entries = character.entries.map((entry) => ({ ...entry, name }));
    this.#write(step, entries, { offer: other !== undefined });
    return name;
  }

  remove(what: string, entries: Entry[]): void {
    const removed = entries.map((entry) => ({ ...entry, removed: true }));
    this.#write(
      bothFrom(TEXTS, (text) => text.removed(what)),
      removed,
      { offer: true },
    );
  }

  #write(step: StepName, edits: Edit[], options?: StepOptions): void {
    this.#data.change(step, (stored) => withEdits(stored, edits), options);
  }
}
