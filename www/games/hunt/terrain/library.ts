// A widget's atlas: the site's map file first, then the files that the visitor loaded.
import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { huntLimits } from "#engine/hunt/bingo_book.js";
import type { Host } from "../../../kit/host.ts";
import { Refusal } from "../../../kit/refusal.ts";
import { MendingAtlas } from "./mending-atlas.ts";
import { fetchSiteFile, type MapFile } from "./site-file.ts";

const STORED_KEY = "maps";
const STORED_VERSION = 1;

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
  throw new Refusal(
    "Os mapas guardados vêm de um Bingo Book mais novo.",
    "The stored maps come from a newer Bingo Book.",
  );
}

export class MapLibrary {
  readonly atlas = new MendingAtlas((error) => {
    this.revision++;
    // After the action that met it, whose own confirmation would replace the report.
    setTimeout(() => this.#host.fail(error));
  });
  /** Rises whenever terrain changes. */
  revision = 0;
  readonly #host: Host;
  readonly #own = new Set<string>();
  #siteFile: MapFile | undefined;

  private constructor(host: Host) {
    this.#host = host;
  }

  /** A file that fails is reported, and leaves stand-ins. */
  static async open(host: Host, address: string | undefined, engine: Promise<void>): Promise<MapLibrary> {
    const orReport = (file: Promise<MapFile | undefined>): Promise<MapFile | undefined> =>
      file.catch((error) => void host.fail(error));
    const [site, stored] = await Promise.all([
      orReport(fetchSiteFile(host, address, engine)),
      host.embedded ? undefined : orReport(storedFile()),
      engine,
    ]);
    const library = new MapLibrary(host);
    try {
      if (site) library.atlas.load(site.bytes, site.name);
      library.#siteFile = site;
    } catch (error) {
      host.fail(error);
    }
    try {
      if (stored) library.add(stored);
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

  /** Gives the names of the file's maps. */
  add({ bytes, name }: MapFile): string[] {
    const names = this.atlas.load(bytes, name);
    for (const map of names) this.#own.add(map);
    this.revision++;
    return names;
  }

  /** Stores the visitor's maps for the next visit. An embed keeps nothing. */
  async keep(): Promise<void> {
    if (this.#host.embedded) return;
    const longest = huntLimits().cacheNameLength;
    const names = [...this.#own];
    const cache = this.atlas.export(names.filter((name) => name.length <= longest));
    try {
      await set(STORED_KEY, { version: STORED_VERSION, cache }, store());
    } catch {
      throw new Refusal(
        "O navegador não deixa guardar os mapas: valem até recarregar.",
        "The browser will not store the maps: they last until you reload.",
      );
    }
    const left = names.filter((name) => name.length > longest).join(", ");
    if (left) {
      throw new Refusal(
        `Um mapa com mais de ${longest} caracteres no nome só vale até recarregar: ${left}.`,
        `A map whose name has over ${longest} characters lasts only until you reload: ${left}.`,
      );
    }
  }

  async forget(): Promise<void> {
    this.atlas.clear();
    this.#own.clear();
    if (this.#siteFile) this.atlas.load(this.#siteFile.bytes, this.#siteFile.name);
    this.revision++;
    if (!this.#host.embedded) await del(STORED_KEY, store());
  }

  destroy(): void {
    this.atlas.free();
  }
}
