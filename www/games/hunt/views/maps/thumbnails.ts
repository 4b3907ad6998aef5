// Paints the gallery's small maps, one a frame, so that 33 of them never stall the page.
import { Camera } from "../../../../kit/canvas/camera.ts";
import { prepare } from "../../../../kit/canvas/map-canvas.ts";
import { guideColours, paintSpawnWindow } from "../../features/board/guides.ts";
import { terrainLayer } from "../../features/terrain/layer.ts";
import type { HuntSession } from "../../model/session.ts";

const SIDE = 132;

export class Thumbnails {
  readonly #session: HuntSession;
  readonly #painted = new WeakMap<HTMLCanvasElement, string>();
  #state: "idle" | "painting" | "destroyed" = "idle";

  constructor(session: HuntSession) {
    this.#session = session;
  }

  refresh(): void {
    if (this.#state !== "idle" || !this.#nextStale()) return;
    this.#state = "painting";
    this.#session.host.nextFrame(() => {
      if (this.#state === "destroyed") return;
      const canvas = this.#nextStale();
      if (canvas) this.#paint(canvas);
      this.#state = "idle";
      this.refresh();
    });
  }

  destroy(): void {
    this.#state = "destroyed";
  }

  #keyOf(canvas: HTMLCanvasElement): string {
    return terrainLayer(this.#session, canvas.dataset.map ?? "", true).key;
  }

  #nextStale(): HTMLCanvasElement | undefined {
    const all = this.#session.host.root.querySelectorAll<HTMLCanvasElement>("canvas[data-map]");
    return [...all].find((canvas) => this.#painted.get(canvas) !== this.#keyOf(canvas));
  }

  #paint(canvas: HTMLCanvasElement): void {
    const { host, maps, facts } = this.#session;
    const map = canvas.dataset.map ?? "";
    this.#painted.set(canvas, this.#keyOf(canvas));
    const { width, height } = maps.atlas.info(map);
    const camera = Object.assign(new Camera(), { width: SIDE, height: SIDE, columns: width, rows: height });
    camera.showWhole();
    const context = prepare(canvas, camera, Math.max(1.5, devicePixelRatio));
    terrainLayer(this.#session, map, true).paint(context, camera);
    paintSpawnWindow(context, camera, facts.rules.spawn, guideColours(host.dark).window);
  }
}
