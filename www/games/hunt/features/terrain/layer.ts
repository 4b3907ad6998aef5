// A map's terrain on a canvas. One painter inks the real cells, if they are loaded, and the stand-in's.
import type { Camera } from "../../../../kit/canvas/camera.ts";
import type { Layer } from "../../../../kit/canvas/map-canvas.ts";
import type { TerrainContext } from "./context.ts";
import { paintCellLines, paintLand } from "./ink.ts";
import { CLOSE, FAR, Land } from "./land.ts";
import { paletteOf, regionOf } from "./palette.ts";
import { coloursOf, paintBitmap, SPAWN_COLOURS, toBitmap } from "./pixels.ts";
import { paintScenery } from "./scenery.ts";

interface Look {
  dark: boolean;
  /** Real terrain shows the cells that can hold a Nukenin, and no scenery. */
  markSpawns?: boolean;
}

const lands = new WeakMap<TerrainContext, { key: string; land: Land }>();
const bitmaps = new WeakMap<TerrainContext, { key: string; bitmap: HTMLCanvasElement }>();

const keyOf = ({ maps, facts }: TerrainContext, map: string, { dark, markSpawns }: Look): string =>
  [map, maps.revision, dark, markSpawns && JSON.stringify(facts.rules.spawn)].join();

function landOf(session: TerrainContext, map: string): Land {
  const { maps } = session;
  const [key, last] = [[map, maps.revision].join(), lands.get(session)];
  if (last?.key === key) return last.land;
  const land = new Land(map, maps.atlas.info(map).width, maps.atlas.cells(map), maps.isReal(map));
  lands.set(session, { key, land });
  return land;
}

function bitmapOf(session: TerrainContext, map: string, look: Look): HTMLCanvasElement {
  const [key, last] = [keyOf(session, map, look), bitmaps.get(session)];
  if (last?.key === key) return last.bitmap;
  const colours = { ...coloursOf(paletteOf(map, look.dark)), ...(look.markSpawns && SPAWN_COLOURS) };
  const bitmap = toBitmap(session.maps.atlas.image(map, colours, session.facts.changes));
  bitmaps.set(session, { key, bitmap });
  return bitmap;
}

export function paintTerrain(
  context: CanvasRenderingContext2D,
  camera: Camera,
  session: TerrainContext,
  map: string,
  look: Look,
): void {
  const [land, palette] = [landOf(session, map), paletteOf(map, look.dark)];
  const isClose = camera.scale >= CLOSE;
  const isMarked = land.isReal && look.markSpawns === true;
  const isFilled = isMarked || (land.isReal && camera.scale <= FAR);
  if (isFilled) paintBitmap(context, camera, bitmapOf(session, map, look));
  // From afar, lines would only blur the cells that a searcher reads, and tracing a whole map is slow.
  const isPlain = isMarked && camera.scale <= FAR;
  const edges = isPlain ? {} : land.edges(camera, land.isReal && (isClose || isMarked));
  paintLand(context, camera, edges, palette, { isSketch: !land.isReal, isFilled });
  if (isClose) paintCellLines(context, camera, palette.ink);
  if (!isMarked) paintScenery(context, camera, land, regionOf(map), palette);
}

export function terrainLayer(session: TerrainContext, map: string, markSpawns = false): Layer {
  const look = { dark: session.host.dark, markSpawns };
  return {
    key: keyOf(session, map, look),
    paint: (context, camera) => paintTerrain(context, camera, session, map, look),
  };
}

/** Custom rules can name more maps than the engine's cache holds. */
const MAX_MAPS = 33;

/** Makes the stand-ins' cells, one map a frame, so that a fast clock finds them ready. */
export class WarmUp {
  readonly #session: TerrainContext;
  #waiting: string[] | undefined;

  constructor(session: TerrainContext) {
    this.#session = session;
  }

  start(): void {
    if (this.#waiting) return;
    const { maps, facts } = this.#session;
    this.#waiting = facts.maps.slice(0, MAX_MAPS).filter((map) => !maps.isReal(map));
    this.#next();
  }

  stop(): void {
    this.#waiting = [];
  }

  #next(): void {
    this.#session.host.nextFrame(() => {
      const map = this.#waiting?.shift();
      if (map === undefined) return;
      this.#session.maps.atlas.walkable(map, 0, 0);
      this.#next();
    });
  }
}
