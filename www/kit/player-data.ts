// Data that belongs to the player, whatever scenario is showing.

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
