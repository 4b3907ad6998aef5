// Turns what was picked or dropped, folders included, into files with paths.
import { folderOf } from "../../../../kit/dropped.ts";

export interface Found {
  file: File;
  /** Its name; or, inside a folder, its path from that folder's name on. */
  path: string;
}

/** Reaches rathena/db/re/, and stays out of a client's hundred thousand sprites and textures. */
const MAX_FOLDERS_DEEP = 3;
/** Only a sieve, so that the engine is not asked about each of them. */
const WORTH_ASKING = /\.(grf|gpf|ini|dat|gat|mcache|fld2?)\b[^/]*$/i;

const depthOf = (path: string): number => path.split("/").length - 1;

async function walk(folder: FileSystemDirectoryEntry, path: string, signal: AbortSignal): Promise<Found[]> {
  const reader = folder.createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle));
  const found: Found[] = [];
  for (let entries = await next(); entries.length > 0 && !signal.aborted; entries = await next()) {
    for (const entry of entries) {
      const inner = `${path}/${entry.name}`;
      if (entry.isDirectory && depthOf(inner) < MAX_FOLDERS_DEEP) {
        // A part that may not be opened must not hide the rest.
        found.push(...(await walk(entry as FileSystemDirectoryEntry, inner, signal).catch(() => [])));
      } else if (entry.isFile && WORTH_ASKING.test(inner)) {
        const file = await new Promise<File | undefined>((resolve) =>
          (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
        );
        if (file) found.push({ file, path: inner });
      }
    }
  }
  return found;
}

export async function findFiles(picked: File[], signal: AbortSignal): Promise<Found[]> {
  const found: Found[] = [];
  for (const file of picked) {
    const [folder, path] = [folderOf(file), file.webkitRelativePath];
    if (folder) found.push(...(await walk(folder, folder.name, signal)));
    else if (!path) found.push({ file, path: file.name });
    else if (depthOf(path) <= MAX_FOLDERS_DEEP && WORTH_ASKING.test(path)) found.push({ file, path });
  }
  return found;
}
