// A map's terrain as a canvas layer: the real cells if loaded, a sketch if not.
import type { Atlas } from "#engine/hunt/bingo_book.js";
import type { Camera } from "../../../../kit/canvas/camera.ts";
import type { Layer } from "../../../../kit/canvas/map-canvas.ts";
import type { TerrainContext } from "./context.ts";
import { paletteOf } from "./palette.ts";
import { coloursOf, paintBitmap, SPAWN_COLOURS, toBitmap } from "./pixels.ts";
import { paintSketch, type Sketch, traceSketch } from "./sketch.ts";

/** A stand-in depends on its name alone, so all widgets share these. */
const sketches = new Map<string, Sketch>();
const MAX_SKETCHES = 40;
const lastBitmaps = new WeakMap<TerrainContext, { key: string; bitmap: HTMLCanvasElement }>();

export function sketchOf(atlas: Atlas, map: string): Sketch {
  const sketch = sketches.get(map) ?? traceSketch(atlas.outline(map));
  if (sketches.size > MAX_SKETCHES) sketches.clear();
  sketches.set(map, sketch);
  return sketch;
}

function paintCellLines(context: CanvasRenderingContext2D, camera: Camera, ink: string): void {
  const [first, last] = [camera.cellAt(0, camera.height), camera.cellAt(camera.width, 0)];
  const [left, top] = [camera.left(0), camera.top(camera.rows - 1)];
  Object.assign(context, { fillStyle: ink, globalAlpha: 0.1 });
  for (let x = Math.max(0, first.x); x <= Math.min(camera.columns, last.x); x++)
    context.fillRect(Math.round(camera.left(x)), top, 1, camera.rows * camera.scale);
  for (let y = Math.max(0, first.y); y < Math.min(camera.rows, last.y + 1); y++)
    context.fillRect(left, Math.round(camera.top(y)), camera.columns * camera.scale, 1);
  context.globalAlpha = 1;
}

/** With `markSpawns`, real terrain shows the cells that can hold a Nukenin. */
export function terrainLayer(session: TerrainContext, map: string, markSpawns = false): Layer {
  const { host, maps, facts } = session;
  const key = [map, maps.revision, host.dark, markSpawns && JSON.stringify(facts.rules.spawn)].join();
  const paint: Layer["paint"] = (context, camera) => {
    const palette = paletteOf(map, host.dark);
    if (maps.isReal(map)) {
      let last = lastBitmaps.get(session);
      if (last?.key !== key) {
        const colours = { ...coloursOf(palette, host.dark), ...(markSpawns && SPAWN_COLOURS) };
        last = { key, bitmap: toBitmap(maps.atlas.image(map, colours, facts.changes)) };
        lastBitmaps.set(session, last);
      }
      paintBitmap(context, camera, last.bitmap);
    } else {
      paintSketch(context, camera, sketchOf(maps.atlas, map), palette);
    }
    if (camera.scale >= 12) paintCellLines(context, camera, palette.ink);
  };
  return { key, paint };
}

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
