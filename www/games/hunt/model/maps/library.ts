// A widget's terrain: the site's map file, and over it the maps that the visitor loaded.
import { Atlas, type MapCells } from "#engine/hunt/bingo_book.js";
import type { Host } from "../../../../kit/host.ts";
import type { MapSet } from "./map-set.ts";
import type { OwnMaps } from "./own-maps.ts";
import { fetchSiteMaps } from "./site-file.ts";
import { ownMapsIfAny, watchers } from "./stored.ts";

/** They only feed suggestions, and the engine takes no endless list. */
const MAX_SUGGESTED_NAMES = 10_000;

export class MapLibrary {
  /** Never throws for a damaged map: that is reported, and goes back to its stand-in. */
  readonly atlas = new Atlas();
  /** Rises whenever terrain changes. */
  revision = 0;
  readonly #host: Host;
  readonly #site: MapSet | undefined;
  #own: OwnMaps | undefined;

  private constructor(host: Host, site: MapSet | undefined) {
    this.#host = host;
    this.#site = site;
    this.#offerMaps();
  }

  /** A file that fails is reported, and leaves stand-ins. An embed has only the site's maps. */
  static async open(host: Host, address: string | undefined, engine: Promise<unknown>): Promise<MapLibrary> {
    const report = (error: unknown): undefined => void host.fail(error);
    const [site, own] = await Promise.all([
      fetchSiteMaps(host, address).catch(report),
      host.embedded ? undefined : ownMapsIfAny().catch(report),
      engine,
    ]);
    const library = new MapLibrary(host, site);
    if (!host.embedded) watchers.add(library.#follow);
    if (own) library.#follow(own);
    return library;
  }

  /** Where the real terrain is. A later one wins. */
  get sets(): MapSet[] {
    return [this.#site ?? [], this.#own?.sets ?? []].flat();
  }

  isReal(map: string): boolean {
    return this.atlas.info(map).source === "file";
  }

  /** A map's real terrain, if there is any. */
  cellsOf(map: string): MapCells | undefined {
    const set = this.sets.findLast(({ names }) => names.has(map));
    try {
      return set?.cellsOf(map);
    } catch (error) {
      // A cache's other maps are checked only on first use, which may be in the middle of a draw.
      set?.forget(map);
      this.revision++;
      // After the action that met it, whose own confirmation would replace the report.
      setTimeout(() => this.#host.fail(error));
      return this.cellsOf(map);
    }
  }

  destroy(): void {
    if (watchers.delete(this.#follow) && watchers.size === 0) this.#host.warn("maps", undefined);
    this.atlas.free();
    this.#site?.free();
  }

  /** The atlas takes a map's cells when it first needs them, and keeps them: a file may hold 1,000 maps. */
  #offerMaps(): void {
    const names = new Set(this.sets.flatMap((set) => [...set.names]));
    this.atlas.setSource((map) => this.cellsOf(map), [...names].slice(0, MAX_SUGGESTED_NAMES));
  }

  readonly #follow = (own: OwnMaps): void => {
    this.#own = own;
    this.#offerMaps();
    this.revision++;
    this.#host.warn("maps", own.warning);
    this.#host.update();
  };
}
