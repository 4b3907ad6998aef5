// A widget's atlas: the site's map file first, then the files that the visitor loaded.
import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { Atlas, huntLimits, type MapCells } from "#engine/hunt/bingo_book.js";
import type { Atlas as FileAtlas } from "#engine/maps/bingo_book.js";
import type { Host } from "../../../kit/host.ts";
import { refusalFrom } from "../../../kit/refusal-from.ts";
import { fetchSiteFile, type MapFile } from "./site-file.ts";
import { TERRAIN_TEXTS } from "./texts.ts";

const STORED_KEY = "maps";
const STORED_VERSION = 1;
/** They only feed suggestions, and the engine takes no endless list. */
const MAX_LENT_NAMES = 10_000;

let database: UseStore | undefined;

function store(): UseStore {
  database ??= createStore("bingo-book", "files");
  return database;
}

async function storedFile(): Promise<MapFile | undefined> {
  const stored = await (async () => get<{ version: number; cache: Uint8Array }>(STORED_KEY, store()))().catch(
    () => undefined,
  );
  if (!stored || stored.version === STORED_VERSION)
    return stored && { name: "map_cache.dat", bytes: stored.cache };
  throw refusalFrom(TERRAIN_TEXTS, (text) => text.newerStore);
}

export class MapLibrary {
  /** Never throws for a damaged map: that is reported, and goes back to its stand-in. */
  readonly atlas = Object.assign(new Atlas(), { mending: <Result>(call: () => Result): Result => call() });
  /** Rises whenever terrain changes. */
  revision = 0;
  readonly #host: Host;
  readonly #own = new Set<string>();
  readonly #names = new Set<string>();
  /** In the engine that reads files, once there is a file to read. */
  #files: FileAtlas | undefined;
  #siteFile: MapFile | undefined;

  private constructor(host: Host) {
    this.#host = host;
  }

  /** A file that fails is reported, and leaves stand-ins. */
  static async open(host: Host, address: string | undefined, engine: Promise<void>): Promise<MapLibrary> {
    const orReport = (file: Promise<MapFile | undefined>): Promise<MapFile | undefined> =>
      file.catch((error) => void host.fail(error));
    const [site, stored] = await Promise.all([
      orReport(fetchSiteFile(host, address)),
      host.embedded ? undefined : orReport(storedFile()),
      engine,
    ]);
    const library = new MapLibrary(host);
    try {
      if (site) await library.#load(site);
      library.#siteFile = site;
    } catch (error) {
      host.fail(error);
    }
    try {
      if (stored) await library.add(stored);
    } catch (error) {
      host.fail(error);
    }
    return library;
  }

  get hasOwnFiles(): boolean {
    return this.#own.size > 0;
  }

  isReal(map: string): boolean {
    return this.atlas.info(map).source === "file";
  }

  /** A map's real terrain, for `setSource` in any engine. */
  cellsOf(map: string): MapCells | undefined {
    try {
      const info = this.#files?.info(map);
      if (!this.#files || info?.source !== "file") return undefined;
      return { width: info.width, height: info.height, cells: this.#files.cells(map) };
    } catch (error) {
      // A cache's other maps are checked only on first use, which may be in the middle of a draw.
      this.#files?.forget(map);
      this.revision++;
      // After the action that met it, whose own confirmation would replace the report.
      setTimeout(() => this.#host.fail(error));
      return undefined;
    }
  }

  /** Gives an atlas of any engine this terrain. Call it again when `revision` has risen. */
  lendTo(atlas: Pick<Atlas, "setSource">): void {
    atlas.setSource((map) => this.cellsOf(map), [...this.#names].slice(0, MAX_LENT_NAMES));
  }

  /** Gives the names of the file's maps. */
  async add(file: MapFile): Promise<string[]> {
    const names = await this.#load(file);
    for (const map of names) this.#own.add(map);
    return names;
  }

  /** A `map_cache.dat` of those of `maps` that are real. */
  export(maps: string[]): Uint8Array<ArrayBuffer> {
    return (this.#files?.export(maps) ?? new Uint8Array()) as Uint8Array<ArrayBuffer>;
  }

  /** Stores the visitor's maps for the next visit. An embed keeps nothing. */
  async keep(): Promise<void> {
    if (this.#host.embedded) return;
    const longest = huntLimits().cacheNameLength;
    const names = [...this.#own];
    const cache = this.export(names.filter((name) => name.length <= longest));
    try {
      await set(STORED_KEY, { version: STORED_VERSION, cache }, store());
    } catch {
      throw refusalFrom(TERRAIN_TEXTS, (text) => text.notStored);
    }
    const left = names.filter((name) => name.length > longest).join(", ");
    if (left) throw refusalFrom(TERRAIN_TEXTS, (text) => text.longNames(longest, left));
  }

  async forget(): Promise<void> {
    this.#files?.clear();
    this.#own.clear();
    this.#names.clear();
    if (this.#siteFile) await this.#load(this.#siteFile);
    this.#changed();
    if (!this.#host.embedded) await del(STORED_KEY, store());
  }

  destroy(): void {
    this.atlas.free();
    this.#files?.free();
  }

  async #load({ bytes, name }: MapFile): Promise<string[]> {
    this.#files ??= await (await import("./reader.ts")).newFileAtlas();
    const names = this.#files.load(bytes, name);
    for (const map of names) this.#names.add(map);
    this.#changed();
    return names;
  }

  #changed(): void {
    this.lendTo(this.atlas);
    this.revision++;
  }
}
