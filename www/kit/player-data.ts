// Data that belongs to the player, whatever scenario is showing.
import { History, isSame, type StepName, type StepOptions } from "./history.ts";
import type { Host } from "./host.ts";
import type { Texts } from "./language.ts";

export interface DataKind<T> {
  /** Storage and backups file it under this, so it never changes. */
  name: string;
  version: number;
  empty(): T;
  /** The plain JSON to store, where that is not the value itself. */
  pack?(value: T): unknown;
  /** Checks what this or an older version stored, and brings it up to date. Throws if it is unsound. */
  read(stored: unknown, version: number): T;
  /** Joins an import, or another tab's simultaneous write. It must lose nothing, and be harmless to repeat. */
  merge(mine: T, theirs: T): T;
}

export interface PlayerData<T> {
  /** The newest value, whichever tab wrote it. It is the same object until it changes. */
  readonly value: T;
  /** Stores what `change` makes of the newest value, and redraws. If it throws, nothing changes. */
  update(change: (newest: T) => T): void;
}

export interface WorkKind<T> extends DataKind<T> {
  /** Takes back the change that made `from` out of `to`. What other tabs did to `newest` since must stay. */
  revert(newest: T, to: T, from: T): T;
}

/** Player data that the list of scenarios knows: it merges an import at once, and shows its bin. */
export interface ListedKind<T> extends DataKind<T> {
  /** What merging would bring, and the way to let in what it leaves out. */
  describeImport(
    mine: T,
    theirs: T,
  ): { line: Texts<string>; offer?: { label: Texts<string>; change(newest: T): T } };
  /** `deleted` is in milliseconds since 1970. */
  binned(value: T): { id: string; name: Texts<string>; deleted: number }[];
  unbin(value: T, id: string): T;
  emptyBin(value: T): T;
}

/** Player data with a history. */
export class PlayerWork<T> {
  readonly history: History<T>;
  readonly #data: PlayerData<T>;

  constructor(host: Host, kind: WorkKind<T>) {
    this.#data = host.playerData(kind);
    this.history = new History(host, {
      capture: () => this.value,
      restore: (to, from) => this.#data.update((newest) => kind.revert(newest, to, from)),
      changed: () => host.update(),
    });
  }

  get value(): T {
    return this.#data.value;
  }

  /** One step, which stores what `change` makes of the newest value. */
  change(name: StepName, change: (newest: T) => T, options?: StepOptions): void {
    this.history.make(name, () => this.#data.update(change), options);
  }
}

/** For `revert`: `newest` with `to`'s value in each field that a step changed, and nobody has since. */
export function reverted<T extends object>(newest: T, to: T, from: T): T {
  const result = { ...newest };
  for (const key of Object.keys({ ...to, ...from }) as (keyof T)[]) {
    if (!isSame(newest[key], from[key])) continue;
    if (to[key] === undefined) delete result[key];
    else result[key] = to[key];
  }
  return result;
}

/** What a game keeps in a storage of its own, for the file that holds everything. */
export interface BackupPart {
  /** Plain JSON, or `undefined` if there is nothing. */
  save(): Promise<unknown>;
  /** Adds to what is stored. `saved` is unchecked: throw if it is unsound. */
  restore(saved: unknown): Promise<void>;
}

/** For an embed, which keeps nothing. */
export function dataInMemory<T>(kind: DataKind<T>, changed: () => void): PlayerData<T> {
  const data = {
    value: kind.empty(),
    update(change: (newest: T) => T): void {
      data.value = change(data.value);
      changed();
    },
  };
  return data;
}
