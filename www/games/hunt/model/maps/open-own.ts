// The way to the visitor's maps. Their reader is downloaded only if there are any.
import type { OwnMaps } from "./own-maps.ts";
import { readStored, whenAnotherTabWrites } from "./stored.ts";

/** Each is called when the visitor's maps change, in this tab or another. */
export const watchers = new Set<(own: OwnMaps) => void>();

let opening: Promise<OwnMaps> | undefined;

async function open(): Promise<OwnMaps> {
  try {
    return await (await import("./own-maps.ts")).OwnMaps.open(watchers);
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

/** A tab that fails to follow is only behind: every write starts from what is stored. */
function follow(): void {
  openOwnMaps()
    .then((own) => own.reread())
    .catch(() => {});
}

/** The same for every scenario. */
export function openOwnMaps(): Promise<OwnMaps> {
  whenAnotherTabWrites(follow);
  opening ??= open();
  return opening;
}

export async function ownMapsIfAny(): Promise<OwnMaps | undefined> {
  whenAnotherTabWrites(follow);
  return opening || (await readStored()) !== undefined ? openOwnMaps() : undefined;
}
