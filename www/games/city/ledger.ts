// The characters' running EXP and SP. They belong to the player, whatever battle is showing.

import * as v from "valibot";
import { type History, isSame, type StepName, type StepOptions } from "../../kit/history.ts";
import type { Host } from "../../kit/host.ts";
import { both, bothFrom, type Lang } from "../../kit/language.ts";
import type { PlayerWork, WorkKind } from "../../kit/player-data.ts";
import { refusalFrom } from "../../kit/refusal.ts";
import { checked, shortText, whole } from "../../kit/shape.ts";
import { type CityPlayer, type CityReward, cityResult } from "./engine.ts";
import { TEXTS } from "./texts/page.ts";
import { STEPS } from "./texts/steps.ts";

export const TOTALS = ["exp", "sp"] as const;

const stat = whole(0);
const amount = whole(-Number.MAX_SAFE_INTEGER);

/** A gain of one character. A removed one stays, marked, so that a merge cannot bring it back. */
const ENTRY = v.object({
  id: shortText(60),
  name: shortText(60),
  /** Its name in the battle that was played, which the roster's may have left behind. From version 2. */
  foughtAs: v.optional(shortText(60)),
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
  version: 2,
  empty: () => [],
  read: (stored) => checked(v.array(ENTRY), stored, "characters"),
  merge,
  revert,
};

export const freshId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** "goran" and "Goran" are one character. */
export const nameKey = (name: string): string => name.normalize("NFKC").replace(/\s+/g, " ").toLowerCase();

/** A team may not hold one character twice. Names among `before` pass, since earlier releases took them. */
export function checkNewNames(names: string[], before: string[] = []): void {
  for (const name of names.filter((each) => !before.includes(each))) {
    const twin = names.find((other) => other !== name && nameKey(other) === nameKey(name));
    if (twin) throw refusalFrom(TEXTS, (text) => text.sameCharacter(name, twin));
  }
}

/** By their names' keys, each spelled as it first was. */
function charactersOf(entries: Entry[]): Map<string, Character> {
  const byName = new Map<string, Character>();
  for (const entry of entries.filter(({ removed }) => !removed)) {
    const key = nameKey(entry.name);
    const character = byName.get(key) ?? { name: entry.name, exp: 0, sp: 0, entries: [], stats: undefined };
    character.exp += entry.exp;
    character.sp += entry.sp;
    character.stats = entry.stats ?? character.stats;
    character.entries.unshift(entry);
    byName.set(key, character);
  }
  return byName;
}

/** The corrections that would take away more than `edits` leave, cut down so that no total falls below 0. */
function cutCorrections(stored: Entry[], edits: Edit[]): Edit[] {
  const before = charactersOf(stored);
  const cut = new Map<string, Edit>();
  for (const [key, character] of charactersOf(withEdits(stored, edits))) {
    for (const total of TOTALS.filter((each) => character[each] < (before.get(key)?.[each] ?? -Infinity))) {
      let debt = -character[total];
      for (const entry of character.entries) {
        const relief = Math.min(debt, -entry[total]);
        if (relief <= 0) continue;
        cut.set(entry.id, { ...(cut.get(entry.id) ?? entry), [total]: entry[total] + relief });
        debt -= relief;
      }
    }
  }
  return [...cut.values()];
}

/** The engine trims a name, and refuses one that no battle would take. */
const checkedName = (typed: string): string =>
  cityResult({ players: [typed], enemy: "Saibaman", count: 1 }).shares[0]?.player ?? typed;

const isSameGain = (one: Gain, other: Gain): boolean =>
  nameKey(one.name) === nameKey(other.name) && one.exp === other.exp && one.sp === other.sp;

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

  /** By name. */
  get characters(): Character[] {
    return [...charactersOf(this.#data.value).values()].sort((a, b) =>
      a.name.localeCompare(b.name, this.#lang()),
    );
  }

  find(name: string): Character | undefined {
    return this.characters.find((character) => nameKey(character.name) === nameKey(name));
  }

  /** What a result has added, in its players' order. */
  entriesOf(result: string): Entry[] {
    return this.#data.value.filter(({ id, removed }) => id.startsWith(`${result}:`) && !removed);
  }

  /** Whether the roster has `result`, with just these gains. */
  holds(result: string, gains: Gain[]): boolean {
    const added = this.entriesOf(result);
    return this.#filed(result, gains).every((entry) =>
      added.some((each) => each.id === entry.id && isSameGain(each, entry)),
    );
  }

  /** An entry of another battle that ended just like this one. */
  twinOf(gains: Gain[]): Entry | undefined {
    const twins = gains.map((gain) =>
      this.#data.value.findLast(
        (entry) =>
          !entry.removed &&
          isSameGain({ ...entry, name: entry.foughtAs ?? entry.name }, gain) &&
          isSame(entry.stats, gain.stats),
      ),
    );
    return twins.every(Boolean) ? twins[0] : undefined;
  }

  /** Adds a result. Adding the same `result` again replaces it, so that it never counts twice. */
  credit(result: string, gains: Gain[], step = STEPS.credited): { names: string[]; isCut: boolean } {
    checkNewNames(gains.map(({ name }) => name));
    const entries = this.#filed(result, gains);
    return { names: entries.map(({ name }) => name), isCut: this.#write(step, entries) };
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

  /** A gain stays with the character that the roster has it under, unless the battle has renamed its fighter. */
  #filed(result: string, gains: Gain[]): Edit[] {
    const added = this.entriesOf(result);
    const made = added[0]?.made ?? Date.now();
    return gains.map((gain, place) => {
      const id = `${result}:${place}`;
      const earlier = added.find((entry) => entry.id === id);
      const stays = earlier && nameKey(earlier.foughtAs ?? gain.name) === nameKey(gain.name);
      const names = { name: stays ? earlier.name : gain.name, ...(gain.stats && { foughtAs: gain.name }) };
      return { ...gain, ...names, id, made, removed: false };
    });
  }

  /** Gives whether a correction had to be cut down, which the step's name then says. */
  #write(step: StepName, edits: Edit[], options?: StepOptions): boolean {
    const cut = cutCorrections(this.#data.value, edits);
    const withCut = (lang: Lang): string => `${step[lang].replace(/\.$/, "")}. ${TEXTS[lang].correctionCut}`;
    const name = cut.length > 0 ? both(withCut("pt-BR"), withCut("en")) : step;
    this.#data.change(name, (stored) => withEdits(stored, [...edits, ...cut]), options);
    return cut.length > 0;
  }
}
