// The cells around a kill, with the range and the party on them. No terrain: walls don't change a share.
import { html, type TemplateResult } from "lit-html";
import type { RulesFacts } from "#engine/hunt/bingo_book.js";
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";
import { type Layer, MapCanvas, type Pin } from "../../../../kit/canvas/map-canvas.ts";
import type { Host } from "../../../../kit/host.ts";
import { seal } from "../../model/texts.ts";
import type { Kill } from "../explainers/kill.ts";
import { PART_TEXTS } from "../explainers/texts.ts";
import type { Row } from "../party/editor.ts";
import { reasonOf } from "../party/reason.ts";
import { guideColours, paintRange } from "./guides.ts";

/** No map's size is known here. This one holds any that the engine takes, and is never drawn. */
const GRID_SIDE = 1 << 15;
const CELLS_A_SQUARE = 5;
/** A marker's centre stays this many pixels inside the map. */
const EDGE = 14;
const [LETTER_WIDTH, MAX_TAG_WIDTH] = [7, 64];

export class RangeMap {
  readonly canvas: MapCanvas;
  readonly #host: Host;
  readonly #facts: RulesFacts;
  readonly #kill: Pick<Kill, "rank" | "death">;

  constructor(host: Host, facts: RulesFacts, kill: Kill, move: (index: number, to: Cell) => void) {
    this.#host = host;
    this.#facts = facts;
    this.#kill = kill;
    this.canvas = new MapCanvas(host, {
      home: (camera) => camera.centre(kill.death, this.#reach),
      movePin: (id, cell) => move(Number(id), this.#inSight(cell)),
    });
  }

  render(rows: Row[], hint: string): TemplateResult {
    const { lang, dark } = this.#host;
    const { rank, death } = this.#kill;
    // The camera never leaves the range, so there is nothing to find one's way back from.
    this.canvas.aimNow();
    const ground: Layer = {
      key: "",
      paint: (context, camera) => {
        this.#paintSquares(context, camera);
        paintRange(context, camera, death, this.#facts.rangeOutline, guideColours(dark).range);
      },
    };
    const pin = (row: Row): Pin => {
      const { index, member, share } = row;
      return {
        ...this.#inSight(member),
        id: String(index),
        label: `${index + 1} ${member.name}, ${member.x}, ${member.y}: ${reasonOf(lang, row)}`,
        className: `member ${share.status}`,
        tagWidth: Math.min(MAX_TAG_WIDTH, LETTER_WIDTH * member.name.length),
        content: html`<b class="badge">${index + 1}</b> <bdi class="tag">${member.name}</bdi>`,
      };
    };
    // It can't be moved, so it is no button: this hidden one keeps a crowd off the seal.
    const nukenin: Pin = { ...death, id: "nukenin", label: rank, className: "fixed", content: "" };
    return this.canvas.render({
      columns: GRID_SIDE,
      rows: GRID_SIDE,
      label: PART_TEXTS[lang].field,
      layers: [ground],
      pins: [nukenin, ...rows.filter(({ member }) => member.map === death.map).map(pin)],
      overlay: html`<div class="target">${seal(rank)}</div>
        <span class="prompt">${hint}</span>`,
    });
  }

  /** How many cells show each way, at the least. */
  get #reach(): number {
    return Math.max(6, this.#facts.rules.share.range * 1.25);
  }

  /** Whoever is beyond the picture waits at its edge. */
  #inSight({ x, y }: Cell): Cell {
    const { camera } = this.canvas;
    const { death } = this.#kill;
    const scale = Math.min(camera.width, camera.height) / (2 * this.#reach + 1);
    if (scale === 0) return { x, y };
    const near = (value: number, centre: number, pixels: number): number => {
      const most = Math.max(this.#facts.rules.share.range + 1, Math.floor((pixels / 2 - EDGE) / scale));
      return Math.max(centre - most, Math.min(centre + most, value));
    };
    return { x: near(x, death.x, camera.width), y: near(y, death.y, camera.height) };
  }

  #paintSquares(context: CanvasRenderingContext2D, camera: Camera): void {
    const step = CELLS_A_SQUARE * camera.scale;
    if (step < 6) return;
    context.fillStyle = "#88888826";
    for (let left = (camera.width / 2) % step; left < camera.width; left += step)
      context.fillRect(Math.round(left), 0, 1, camera.height);
    for (let top = (camera.height / 2) % step; top < camera.height; top += step)
      context.fillRect(0, Math.round(top), camera.width, 1);
  }
}
