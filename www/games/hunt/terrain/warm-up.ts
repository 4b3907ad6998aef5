// A fast clock meets all the maps within seconds. Making their stand-ins ahead, one a frame,
// keeps that work out of the run.
import type { TerrainContext } from "./context.ts";
import { sketchOf } from "./layer.ts";

/** Custom rules can name more maps than the caches hold. */
const MAX_MAPS = 33;

export class WarmUp {
  readonly #session: TerrainContext;
  #jobs: (() => unknown)[] | undefined;

  constructor(session: TerrainContext) {
    this.#session = session;
  }

  /** Cells come first, since every spawn needs them and only the maps shown need a sketch. */
  start(): void {
    if (this.#jobs) return;
    const { maps, facts } = this.#session;
    const standIns = facts.maps.slice(0, MAX_MAPS).filter((map) => !maps.isReal(map));
    this.#jobs = [
      ...standIns.map((map) => () => maps.atlas.walkable(map, 0, 0)),
      ...standIns.map((map) => () => maps.isReal(map) || sketchOf(maps.atlas, map)),
    ];
    this.#next();
  }

  stop(): void {
    this.#jobs = [];
  }

  #next(): void {
    this.#session.host.nextFrame(() => {
      const job = this.#jobs?.shift();
      job?.();
      if (job) this.#next();
    });
  }
}
