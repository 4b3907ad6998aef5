// The page's kill map without terrain, since walls don't change a share, and with a camera that stays put.
import { html, type TemplateResult } from "lit-html";
import type { RulesFacts } from "#engine/hunt/bingo_book.js";
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";
import { type Layer, MapCanvas } from "../../../../kit/canvas/map-canvas.ts";
import type { Host } from "../../../../kit/host.ts";
import type { Kill } from "../explainers/kill.ts";
import { PART_TEXTS } from "../explainers/texts.ts";
import type { Row } from "../party/editor.ts";
import { frame } from "./framing.ts";
import { crowdOf, onMap, paintKillRange } from "./kill-map.ts";

/** No map's size is known here. This one holds any that the engine takes, and is never drawn. */
const GRID_SIDE = 1 << 15;
const CELLS_A_SQUARE = 5;
/** A marker's centre stays this many pixels inside the map. */
const EDGE = 16;
/** The share of the map's width, and the pixels of its height, that the hint may take. */
const HINT = { share: 0.24, height: 62 };

export class RangeMap {
  readonly canvas: MapCanvas;
  readonly #host: Host;
  readonly #facts: RulesFacts;
  readonly #target: Pick<Kill, "rank" | "death">;
  #members: Cell[] = [];
  #selected: number | undefined;
  /** The cells that the camera holds, chosen anew only when the map changes size. */
  #framed: { size: string; cells: Cell[] } | undefined;

  constructor(host: Host, facts: RulesFacts, kill: Kill, move: (index: number, to: Cell) => void) {
    this.#host = host;
    this.#facts = facts;
    this.#target = kill;
    this.canvas = new MapCanvas(host, {
      home: (camera) => this.#frame(camera),
      selectPin: (id) => {
        this.#selected = Number(id);
        host.update();
      },
      limit: (cell) => this.#inSight(cell),
      movePin: (id, cell) => move(Number(id), cell),
    });
  }

  render(rows: Row[], hint: string): TemplateResult {
    const { lang } = this.#host;
    const kill = { target: this.#target, rows };
    this.#members = onMap(kill).map(({ member }) => member);
    // The camera never leaves the party, so there is nothing to find one's way back from.
    this.canvas.aimNow();
    const ground: Layer = {
      key: "",
      paint: (context, camera) => {
        this.#paintSquares(context, camera);
        paintKillRange(context, camera, this.#host, this.#facts, this.#target.death);
      },
    };
    const crowd = crowdOf(lang, this.canvas.camera, kill, { selected: this.#selected });
    crowd.pins[0].isFixed = true;
    return this.canvas.render({
      ...crowd,
      columns: GRID_SIDE,
      rows: GRID_SIDE,
      label: PART_TEXTS[lang].field,
      layers: [ground],
      tools: "none",
      covered: [[0, 0, this.canvas.camera.width * HINT.share, HINT.height]],
      overlay: html`<span class="prompt">${hint}</span>`,
    });
  }

  #frame(camera: Camera): void {
    const size = [camera.width, camera.height].join();
    if (this.#framed?.size !== size) this.#framed = { size, cells: this.#members };
    const margin = { across: EDGE + 4, down: EDGE + 4 };
    frame(camera, this.#target.death, this.#facts.rules.share.range, this.#framed.cells, margin);
  }

  /** Nobody can be moved out of the picture. */
  #inSight({ x, y }: Cell): Cell {
    const { camera } = this.canvas;
    const within = (value: number, middle: number, pixels: number): number => {
      const reach = (pixels / 2 - EDGE) / camera.scale;
      return Math.max(Math.ceil(middle - 0.5 - reach), Math.min(Math.floor(middle - 0.5 + reach), value));
    };
    return { x: within(x, camera.x, camera.width), y: within(y, camera.y, camera.height) };
  }

  #paintSquares(context: CanvasRenderingContext2D, camera: Camera): void {
    const step = CELLS_A_SQUARE * camera.scale;
    if (step < 6) return;
    const { x, y } = this.#target.death;
    context.fillStyle = "#88888826";
    for (let left = camera.left(x + 0.5) % step; left < camera.width; left += step)
      context.fillRect(Math.round(left), 0, 1, camera.height);
    for (let top = camera.top(y - 0.5) % step; top < camera.height; top += step)
      context.fillRect(0, Math.round(top), camera.width, 1);
  }
}
