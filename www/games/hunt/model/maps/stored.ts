// The visitor's maps in the browser's storage, which all tabs share. Their reader is downloaded only
// if there are any.
import { createStore, del, get, type UseStore, update } from "idb-keyval";
import type { OwnMaps, Shelf } from "./own-maps.ts";

const KEY = "maps";

/** Each is called when the visitor's maps change, in this tab or another. */
export const watchers = new Set<(own: OwnMaps) => void>();

let database: UseStore | undefined;
let otherTabs: BroadcastChannel | undefined;
let opening: Promise<OwnMaps> | undefined;

/** Throws where storage is denied. */
function store(): UseStore {
  database ??= createStore("bingo-book", "files");
  return database;
}

const shelf: Shelf = {
  async read() {
    try {
      return await get(KEY, store());
    } catch {
      // A browser that denies storage has nothing stored.
      return undefined;
    }
  },
  async update(change) {
    await update(KEY, change, store());
    otherTabs?.postMessage(null);
  },
  async remove() {
    await del(KEY, store());
    otherTabs?.postMessage(null);
  },
};

function followOtherTabs(): void {
  try {
    otherTabs ??= new BroadcastChannel("bingo-book maps");
    // A tab that fails to follow is only behind: every write starts from what is stored.
    otherTabs.onmessage = () =>
      openOwnMaps()
        .then((own) => own.reread())
        .catch(() => {});
  } catch {
    // Denied along with storage, so there is nothing to follow.
  }
}

async function open(): Promise<OwnMaps> {
  try {
    return await (await import("./own-maps.ts")).OwnMaps.open(shelf, watchers);
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

/** The same for every scenario. */
export function openOwnMaps(): Promise<OwnMaps> {
  followOtherTabs();
  opening ??= open();
  return opening;
}

export async function ownMapsIfAny(): Promise<OwnMaps | undefined> {
  followOtherTabs();
  return opening || (await shelf.read()) !== undefined ? openOwnMaps() : undefined;
}
