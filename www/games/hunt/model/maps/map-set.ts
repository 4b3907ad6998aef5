// Real maps in the engine that reads files, which must have started.
import type { Problem } from "#engine/files/bingo_book.js";
import init, { type ArchiveOptions, Atlas, type MapCells, screenMapFile } from "#engine/files/bingo_book.js";
import wasm from "#engine/files/bingo_book_bg.wasm";
import { problemsOf } from "../../../../kit/problems.ts";
import { loadEngine } from "../../../../shell/engine.ts";

export const CACHE_NAME = "map_cache.dat";

/** What one file gave. */
export interface Loaded {
  names: string[];
  skipped: Problem[];
  isArchive: boolean;
}

/** Throws if its start shows that it is no map file, before gigabytes are read. */
async function isArchive(file: Blob): Promise<boolean> {
  try {
    screenMapFile(new Uint8Array(await file.slice(0, 256).arrayBuffer()), file.size);
    return false;
  } catch (error) {
    if (problemsOf(error)?.[0]?.code === "grf-archive") return true;
    throw error;
  }
}

export class MapSet {
  readonly names = new Set<string>();
  readonly #atlas = new Atlas();

  /** A later file wins. */
  static of(files: Uint8Array[], name = CACHE_NAME): MapSet {
    const set = new MapSet();
    try {
      for (const bytes of files) set.#note(set.#atlas.load(bytes, name));
      return set;
    } catch (error) {
      set.free();
      throw error;
    }
  }

  /** Of an archive, it takes only the `wanted` maps. */
  async load(file: File, wanted: string[], options: ArchiveOptions): Promise<Loaded> {
    const archive = await isArchive(file);
    const names = archive
      ? await this.#atlas.loadArchive(file, wanted, options)
      : this.#atlas.load(new Uint8Array(await file.arrayBuffer()), file.name);
    this.#note(names);
    return { names, skipped: this.#atlas.skipped, isArchive: archive };
  }

  /** Throws if the map is damaged. */
  cellsOf(map: string): MapCells {
    const { width, height } = this.#atlas.info(map);
    return { width, height, cells: this.#atlas.cells(map) };
  }

  /** A `map_cache.dat` of those of `maps` that are here. Throws if a name is too long for one. */
  export(maps: string[]): Uint8Array<ArrayBuffer> {
    return this.#atlas.export(maps) as Uint8Array<ArrayBuffer>;
  }

  /** The maps whose names a `map_cache.dat` can hold. */
  exportable(): string[] {
    return [...this.names].filter((map) => {
      try {
        return this.export([map]);
      } catch {
        return false;
      }
    });
  }

  forget(map: string): void {
    this.#atlas.forget(map);
    this.names.delete(map);
  }

  free(): void {
    this.#atlas.free();
  }

  #note(names: string[]): void {
    for (const map of names) this.names.add(map);
  }
}

/** One `map_cache.dat` from several, of which a later one wins. */
export function joinCaches(caches: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const set = MapSet.of(caches);
  try {
    const joined = set.export([...set.names]);
    // What is written must be readable again.
    screenMapFile(joined.subarray(0, 256), joined.length);
    return joined;
  } finally {
    set.free();
  }
}

export const startReader = (): Promise<unknown> => loadEngine(init, wasm);

/** Reads until the engine refuses the size, so that an endless answer can't fill memory. */
export async function readResponse(response: Response, name: string): Promise<MapSet> {
  await startReader();
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    size += read.value.length;
    try {
      screenMapFile((chunks[0] ?? read.value).subarray(0, 256), size);
    } catch (error) {
      reader?.cancel();
      throw error;
    }
  }
  return MapSet.of([new Uint8Array(await new Blob(chunks).arrayBuffer())], name);
}
