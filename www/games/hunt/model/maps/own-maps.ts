// The maps that the visitor loaded. They belong to no scenario, and every tab shares them.
import * as v from "valibot";
import type { Refusal } from "../../../../kit/refusal.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { joinCaches, MapSet, startReader } from "./map-set.ts";
import { MAP_FILE_TEXTS } from "./texts.ts";

const VERSION = 1;
const RECORD = v.object({ version: v.literal(VERSION), cache: v.instance(Uint8Array) });
const NEWER_RECORD = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

/** The maps of a stored record, unless it is unsound. */
function mapsOf(record: unknown): MapSet | undefined {
  try {
    return MapSet.of([v.parse(RECORD, record).cache]);
  } catch {
    return undefined;
  }
}

const cacheOf = (set: MapSet): Uint8Array => set.export(set.exportable());

/** Where the one record of maps is kept. What it reads is unchecked. */
export interface Shelf {
  read(): Promise<unknown>;
  update(change: (record: unknown) => unknown): Promise<void>;
  remove(): Promise<void>;
}

type Watchers = Iterable<(own: OwnMaps) => void>;

export class OwnMaps {
  #stored: MapSet | undefined;
  #hasRecord = false;
  #unreadable: "newer" | "damaged" | undefined;
  /** Those that the browser refused, and those whose names are too long to store. */
  #unstored: MapSet[] = [];
  #isRefused = false;
  #turn: Promise<unknown> = Promise.resolve();
  readonly #shelf: Shelf;
  readonly #watchers: Watchers;

  private constructor(shelf: Shelf, watchers: Watchers) {
    this.#shelf = shelf;
    this.#watchers = watchers;
  }

  static async open(shelf: Shelf, watchers: Watchers): Promise<OwnMaps> {
    await startReader();
    const own = new OwnMaps(shelf, watchers);
    await own.reread();
    return own;
  }

  /** A later one wins. */
  get sets(): MapSet[] {
    return [this.#stored ?? [], this.#unstored].flat();
  }

  get canForget(): boolean {
    return this.#hasRecord || this.#unstored.length > 0;
  }

  /** It stays true until a later change mends it. */
  get warning(): Refusal | undefined {
    const topic = this.#unreadable === "newer" || !this.#isRefused ? this.#unreadable : "notStored";
    return topic && refusalFrom(MAP_FILE_TEXTS, (text) => text[topic]);
  }

  /** All that a `map_cache.dat` can hold of them. */
  export(): Uint8Array | undefined {
    return this.sets.length > 0 ? joinCaches(this.sets.map(cacheOf)) : undefined;
  }

  reread(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  /** Takes `set` over, in place of maps of the same names. */
  add(set: MapSet): Promise<void> {
    return this.#inTurn(() => this.#write(set));
  }

  /** As `add`, but the maps that are here stay. */
  fillIn(set: MapSet): Promise<void> {
    return this.#inTurn(async () => {
      await this.#read();
      for (const map of this.sets.flatMap(({ names }) => [...names])) set.forget(map);
      await this.#write(set);
    });
  }

  /** Gives what it forgot, for `fillIn` to bring back. */
  forget(): Promise<Uint8Array | undefined> {
    return this.#inTurn(async () => {
      await this.#read();
      const forgotten = this.export();
      if (this.#hasRecord) {
        await this.#shelf.remove().catch(() => {
          throw refusalFrom(MAP_FILE_TEXTS, (text) => text.notForgotten);
        });
      }
      for (const set of this.#unstored.splice(0)) set.free();
      this.#isRefused = false;
      this.#take(undefined);
      return forgotten;
    });
  }

  #inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    const done = this.#turn.then(change).finally(() => {
      for (const watcher of this.#watchers) watcher(this);
    });
    this.#turn = done.catch(() => {});
    return done;
  }

  async #read(): Promise<void> {
    this.#take(await this.#shelf.read());
  }

  #take(record: unknown): void {
    this.#stored?.free();
    this.#stored = mapsOf(record);
    this.#hasRecord = record !== undefined;
    const fault = v.is(NEWER_RECORD, record) ? "newer" : "damaged";
    this.#unreadable = this.#hasRecord && !this.#stored ? fault : undefined;
  }

  /** One transaction reads and writes, so that what another tab stored meanwhile is kept. */
  async #write(added: MapSet): Promise<void> {
    let written: unknown;
    const join = (record: unknown): unknown => {
      if (v.is(NEWER_RECORD, record)) throw new Error("A newer release's maps are not ours to replace.");
      const stored = mapsOf(record);
      const caches = [stored ?? [], this.#unstored, added].flat().map(cacheOf);
      stored?.free();
      written = { version: VERSION, cache: joinCaches(caches) };
      return written;
    };
    try {
      await this.#shelf.update(join);
    } catch {
      this.#isRefused = true;
      return;
    } finally {
      this.#unstored.push(added);
    }
    this.#isRefused = false;
    this.#take(written);
    for (const set of this.#unstored) for (const map of set.exportable()) set.forget(map);
    for (const set of this.#unstored) if (set.names.size === 0) set.free();
    this.#unstored = this.#unstored.filter(({ names }) => names.size > 0);
  }
}
