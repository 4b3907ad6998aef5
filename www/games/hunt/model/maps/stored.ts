// The browser's record of the visitor's maps, which all tabs share.
import { createStore, get, type UseStore } from "idb-keyval";

export const STORED_KEY = "maps";

let database: UseStore | undefined;
let channel: BroadcastChannel | undefined;

/** Throws where storage is denied. */
export function store(): UseStore {
  database ??= createStore("bingo-book", "files");
  return database;
}

/** Unchecked. A browser that denies storage has nothing stored. */
export const readStored = (): Promise<unknown> => (async () => get(STORED_KEY, store()))().catch(() => {});

export const tellOtherTabs = (): void => channel?.postMessage(null);

export function whenAnotherTabWrites(follow: () => void): void {
  try {
    channel ??= new BroadcastChannel("bingo-book maps");
    channel.onmessage = follow;
  } catch {
    // Denied along with storage, so there is nothing to follow.
  }
}
