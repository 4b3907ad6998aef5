// Reads the files of one pick or drop, in the game's own order, with a report on each.
import { orderMapFiles, type Problem } from "#engine/files/bingo_book.js";
import { readTextFile } from "../../../../kit/transfer.ts";
import { type Loaded, MapSet } from "../../model/maps/map-set.ts";
import { type Found, findFiles } from "./folders.ts";

/** A list of archives has a few lines. */
const MAX_LIST_BYTES = 8192;

export type Report = { file: string } & (
  | ({ kind: "loaded" } & Loaded)
  | { kind: "list"; archives: string[]; notes: Problem[] }
  | { kind: "refused"; error: unknown }
);

export interface Watcher {
  signal: AbortSignal;
  /** `share` is of the whole batch, from 0 to 1. */
  progress(file: string, share: number): void;
}

async function described({ file, path }: Found): Promise<{ path: string; size: number; text?: string }> {
  const mayBeList = /\.ini\b[^/]*$/i.test(path) && file.size <= MAX_LIST_BYTES;
  const text = mayBeList ? await readTextFile(file).catch(() => "") : undefined;
  // macOS spells the accents of a file's name otherwise than an editor does.
  return { path: path.normalize(), size: file.size, text: text?.normalize() };
}

/** The maps are apart from those in use, so that a cancelled batch changes nothing. */
export async function readBatch(
  picked: File[],
  wanted: string[],
  { signal, progress }: Watcher,
): Promise<{ maps: MapSet; reports: Report[] }> {
  const found = await findFiles(picked, signal);
  const { order, list, notes } = orderMapFiles(await Promise.all(found.map(described)), wanted);
  const maps = new MapSet();
  const reports = new Map<number, Report>();
  const archives: string[] = [];
  for (const [turn, index] of order.entries()) {
    if (signal.aborted) break;
    const { file, path } = found[index] as Found;
    const shown = path.slice(path.indexOf("/") + 1);
    const onProgress = (share: number): void => progress(shown, (turn + share) / order.length);
    onProgress(0);
    try {
      const loaded = await maps.load(file, wanted, { signal, onProgress });
      reports.set(index, { file: shown, kind: "loaded", ...loaded });
      if (loaded.isArchive) archives.unshift(shown);
    } catch (error) {
      reports.set(index, { file: shown, kind: "refused", error });
    }
  }
  // A folder lists its files in no order worth keeping, so there the strongest comes first.
  const isFolder = found.some(({ path }) => path.includes("/"));
  const sorted = isFolder ? [...reports].reverse() : [...reports].sort(([one], [other]) => one - other);
  const listed = sorted.map(([, report]) => report);
  const listName = found[list ?? -1]?.file.name;
  if (listName) listed.unshift({ file: listName, kind: "list", archives, notes });
  return { maps, reports: listed };
}
