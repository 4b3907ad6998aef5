// The open map, large, with the routes on it and the entry to drag.
import { html, nothing, type TemplateResult } from "lit-html";
import { searchModel } from "#engine/hunt/bingo_book.js";
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";
import { type Layer, MapCanvas } from "../../../../kit/canvas/map-canvas.ts";
import { button } from "../../../../kit/controls.ts";
import { icon } from "../../../../kit/icons.ts";
import { Memo } from "../../../../kit/memo.ts";
import { guideColours, paintCross } from "../../features/board/guides.ts";
import { backdropLayer, backdropNote } from "../../features/search/backdrop.ts";
import { naviLine } from "../../features/search/orders.ts";
import { frame, paintRoutes, paintRuns } from "../../features/search/paint.ts";
import type { Search } from "../../features/search/search.ts";
import { SEARCH_TEXTS } from "../../features/search/texts.ts";
import { copyLine } from "../../features/search/waypoints.ts";
import { paletteOf } from "../../features/terrain/palette.ts";
import { SPAWN_COLOURS } from "../../features/terrain/pixels.ts";
import type { HuntSession } from "../../model/session.ts";
import type { Study } from "./study.ts";
import { MAPS_TEXTS } from "./texts.ts";

const MISSED = "#e8590c";
const MAX_RINGS = 200;

/** A pocket can be one cell, under a pixel wide; rings on its cells, kept apart, make it findable. */
function ringPockets(context: CanvasRenderingContext2D, camera: Camera, pockets: Cell[]): void {
  const rings: [number, number][] = [];
  const gap = 30 * Math.max(1, camera.scale / 2);
  Object.assign(context, { strokeStyle: SPAWN_COLOURS.pocket, lineWidth: 1 });
  for (const cell of pockets) {
    const [left, top] = [camera.left(cell.x + 0.5), camera.top(cell.y - 0.5)];
    if (rings.some(([x, y]) => Math.abs(x - left) + Math.abs(y - top) < gap)) continue;
    if (rings.push([left, top]) > MAX_RINGS) return;
    context.beginPath();
    context.arc(left, top, 4 + camera.scale / 2, 0, 2 * Math.PI);
    context.stroke();
  }
}

export class OpenMap {
  readonly canvas: MapCanvas;
  readonly #session: HuntSession;
  readonly #search: Search;
  readonly #framed = new Memo<void>();
  readonly #drawing = new Memo<number>();
  #drawings = 0;
  #study: Study | undefined;
  /** The cell last tapped. */
  #spot: Cell | undefined;

  constructor(session: HuntSession, search: Search) {
    this.#session = session;
    this.#search = search;
    this.canvas = new MapCanvas(session.host, {
      home: (camera) => this.#frame(camera),
      tap: (cell) => {
        this.#spot = cell;
        session.host.update();
      },
      movePin: (_, cell) => search.setEntry(cell),
    });
  }

  render(study: Study): TemplateResult {
    const session = this.#session;
    const text = MAPS_TEXTS[session.host.lang];
    const { map } = study.survey;
    const { width, height } = session.maps.atlas.info(map);
    const { answer, entry, hasBegun, isBusy } = this.#search;
    if (study !== this.#study) this.#spot = undefined;
    this.#study = study;
    this.#framed.get([study, answer?.question.searchers], () => this.canvas.aimNow());
    // Once it is planned, the pin shows the free cell that the routes really start from.
    const start = isBusy || hasBegun ? (entry ?? answer?.walks[0]?.cells[0]) : answer?.walks[0]?.cells[0];
    const pin = start && {
      ...start,
      id: "entry",
      label: text.entryPin(start.x, start.y),
      className: "entry",
      content: html`<span>${icon("target")}</span>`,
    };
    const key = (name: string, label: string, applies: unknown): unknown =>
      applies ? html`<span class=${name}>${label}</span>` : nothing;
    return html`<div class="stack open-map">
      ${this.canvas.render({
        columns: width,
        rows: height,
        label: SEARCH_TEXTS[session.host.lang].mapLabel(map),
        layers: [backdropLayer(session, map), this.#planLayer(study)],
        pins: pin ? [pin] : [],
        overlay: html`${backdropNote(session, map)}${this.#spot ? this.#spotBar(study, this.#spot) : nothing}`,
        describe: (cell) => this.#describe(study, cell),
      })}
      <p class="legend hint">
        ${key("key-spawnable", text.kinds.spawnable, true)} ${key("key-missed", text.missed, answer?.plan.missed.length)}
        ${key("key-pocket", text.kinds.pocket, study.hasPockets)}
      </p>
    </div>`;
  }

  /** On all that the searchers see, which on many maps is half the window or less. */
  #frame(camera: Camera): void {
    const { spawn } = this.#session.facts.rules;
    const { answer } = this.#search;
    const around = ({ x, y }: Cell, reach: number): Cell[] =>
      [-reach, reach].map((by) => camera.clamp({ x: x + by, y: y + by }));
    const paths =
      answer?.plan.routes.flatMap(({ path }, index) => [...(answer.walked[index] ?? []), ...path]) ?? [];
    const sight = answer ? searchModel().sight : 0;
    frame(camera, answer ? paths.flatMap((cell) => around(cell, sight)) : around(spawn, spawn.spread));
  }

  #planLayer(study: Study): Layer {
    const { host } = this.#session;
    const search = this.#search;
    const { answer, own } = search;
    const spot = this.#spot;
    return {
      key: String(this.#drawing.get([study, answer, own, spot, search.isBusy], () => ++this.#drawings)),
      paint(context, camera) {
        if (answer) {
          paintRuns(context, camera, answer.plan.cleared, paletteOf(study.survey.map, host.dark).ground);
          paintRuns(context, camera, answer.plan.missed, MISSED);
        }
        if (!search.isBusy) ringPockets(context, camera, study.pockets());
        const routes = answer?.plan.routes.map(({ path, waypoints }, index) => ({
          index,
          name: answer.plan.routes.length > 1 ? search.nameOf(index) : "",
          behind: answer.walked[index] ?? [],
          ahead: path,
          waypoints,
          firstNumber: index === own ? (answer.walks[index]?.done ?? 0) + 1 : undefined,
        }));
        paintRoutes(context, camera, routes ?? []);
        if (spot) paintCross(context, camera, spot, guideColours(host.dark).range);
      },
    };
  }

  /** Nothing is known of a cell without the real terrain. */
  #kindOf({ survey }: Study, { x, y }: Cell) {
    const { maps, facts } = this.#session;
    return survey.source === "file" ? maps.atlas.cellKind(survey.map, x, y, facts.changes) : undefined;
  }

  #describe(study: Study, cell: Cell): string {
    const kind = this.#kindOf(study, cell);
    return [`${cell.x}, ${cell.y}`, ...(kind ? [MAPS_TEXTS[this.#session.host.lang].kinds[kind]] : [])].join(
      " · ",
    );
  }

  #spotBar(study: Study, spot: Cell): TemplateResult {
    const { host } = this.#session;
    const text = MAPS_TEXTS[host.lang];
    const close = (): void => {
      this.#spot = undefined;
      host.update();
    };
    const enter = (): void => {
      this.#search.setEntry(spot);
      close();
    };
    return html`<div class="spot">
      ${
        this.#kindOf(study, spot) === "blocked"
          ? html`<p>${this.#describe(study, spot)}</p>`
          : html`${copyLine(host, naviLine(study.survey.map, spot))}
            ${button(host, { name: "enter-here", label: text.enterHere, press: enter })}`
      }
      ${button(host, { label: text.close, icon: "close", kind: "icon", press: close })}
    </div>`;
  }
}
