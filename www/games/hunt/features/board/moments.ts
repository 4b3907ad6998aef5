// What the map plays once: a spawn seen on its whole map, an S's ceremony, and a bounty being shared.
// Each lies over the finished scene and moves by CSS alone, so no frame is drawn for it.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Camera, type Cell } from "../../../../kit/canvas/camera.ts";
import { prepare } from "../../../../kit/canvas/map-canvas.ts";
import { type Crowd, markersOf, pointAt } from "../../../../kit/canvas/pins.ts";
import { formatNumber } from "../../../../kit/format.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { TerrainContext } from "../terrain/context.ts";
import { paintTerrain } from "../terrain/layer.ts";
import { figureSvg, nukeninFigure, nukeninPortrait } from "./figures.ts";
import { guideColours, paintSpawnWindow } from "./guides.ts";
import type { Kill } from "./kill-map.ts";
import { BOARD_TEXTS } from "./texts.ts";

/** What has just happened. The map plays it once, when `id` changes. */
export interface Moment {
  id: string | number;
  kind: "spawn" | "kill";
}

interface Stage {
  camera: Camera;
  kill: Kill;
  spawn: Cell;
  crowd: Crowd;
}

/** Pixels above and below the whole map, for the banner and the caption. */
const CLEARANCE = 22;

function wholeView(camera: Camera): Camera {
  const whole = Object.assign(new Camera(), camera);
  whole.showWhole();
  whole.scale *= 1 - (2 * CLEARANCE) / camera.height;
  return whole;
}

export class Moments {
  readonly #session: TerrainContext;
  /** The latest that was given, and `null` before the first redraw, which plays nothing. */
  #seen: Moment["id"] | undefined | null = null;
  #playing: Moment | undefined;
  #painted: HTMLCanvasElement | undefined;

  constructor(session: TerrainContext) {
    this.#session = session;
  }

  /** The whole map lies over the scene, so a tap there is not aimed at a cell. */
  get hidesScene(): boolean {
    return this.#playing?.kind === "spawn";
  }

  /** Call it on each redraw, before `render`. */
  follow(moment: Moment | undefined): void {
    if (moment?.id !== this.#seen) {
      const isStill = this.#seen === null || matchMedia("(prefers-reduced-motion: reduce)").matches;
      this.#playing = isStill ? undefined : moment;
    }
    this.#seen = moment?.id;
  }

  stop(): void {
    if (this.#playing) this.#session.host.update();
    this.#playing = undefined;
  }

  render(stage: Stage): unknown {
    if (!this.#playing || stage.camera.width === 0) return nothing;
    const { id, kind } = this.#playing;
    const ended = (event: Event): void => {
      if (event.target === event.currentTarget) this.stop();
    };
    return keyed(
      id,
      html`<div class="moment moment-${kind} rank-${stage.kill.target.rank}" aria-hidden="true" @animationend=${ended}>
        ${kind === "spawn" ? this.#arrival(stage) : this.#bounty(stage)}
      </div>`,
    );
  }

  rendered(camera: Camera, map: string): void {
    if (!this.hidesScene) return;
    const { host, facts } = this.#session;
    const canvas = host.root.querySelector<HTMLCanvasElement>(".whole-map canvas");
    if (!canvas || canvas === this.#painted) return;
    this.#painted = canvas;
    const whole = wholeView(camera);
    const context = prepare(canvas, whole, devicePixelRatio);
    paintTerrain(context, whole, this.#session, map, { dark: host.dark });
    paintSpawnWindow(context, whole, facts.rules.spawn, guideColours(host.dark).window);
  }

  #arrival({ camera, kill, spawn }: Stage): TemplateResult {
    const { lang } = this.#session.host;
    const whole = wholeView(camera);
    const [from, to] = [pointAt(whole, spawn), pointAt(camera, spawn)];
    const path = `--left:${from.left}px;--top:${from.top}px;--across:${to.left - from.left}px;--down:${to.top - from.top}px;--zoom:${camera.scale / whole.scale}`;
    const ceremony = html`<div class="ceremony">
      ${nukeninPortrait("")}
      <p><strong>Rank S</strong> ${HUNT_TEXTS[lang].classes.S}</p>
    </div>`;
    return html`<div class="arrival ${from.top > camera.height / 2 ? "low" : ""}" .style=${path}>
      <div class="whole-map"><canvas></canvas></div>
      <div class="sighting">${figureSvg(nukeninFigure("currentColor"))}<span>${BOARD_TEXTS[lang].appeared}</span></div>
      ${kill.target.rank === "S" ? ceremony : nothing}
    </div>`;
  }

  #bounty({ camera, kill, crowd }: Stage): unknown {
    const [nukenin, ...members] = markersOf(crowd, camera);
    if (!nukenin) return nothing;
    const gains = members.map(({ ids, left, top }, order) => {
      const paid = kill.rows.filter(
        ({ index, share }) => share.status === "paid" && ids.includes(String(index)),
      );
      if (paid.length === 0) return nothing;
      const amounts = new Set(
        paid.map(({ share }) => `+${formatNumber(this.#session.host.lang, share.certificates)}`),
      );
      const flight = `left:${left}px;top:${top}px;--across:${nukenin.left - left}px;--down:${nukenin.top - top}px;--wait:${order * 25}ms`;
      return html`<div class="gain" .style=${flight}><i></i><i></i><i></i><b>${[...amounts].join(" / ")}</b></div>`;
    });
    return html`<div class="burst" .style=${`left:${nukenin.left}px;top:${nukenin.top}px`}></div>${gains}`;
  }
}
