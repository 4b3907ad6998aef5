// A grid on a sharp canvas, with zoom, pan and pins that can be dragged. It knows no game's rules.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../controls.ts";
import type { Host } from "../host.ts";
import type { IconName } from "../icons.ts";
import { Camera, type Cell } from "./camera.ts";
import { Drag } from "./drag.ts";
import { Gestures, pointOf } from "./gestures.ts";
import styles from "./map-canvas.css";
import { type Crowd, type Pin, PinLayout } from "./pins.ts";

export type { Pin };
export { styles as mapCanvasStyles };

/** Each has its own canvas, repainted only when its `key`, the camera or the theme changes. */
export interface Layer {
  key: string;
  /** The context is cleared and counts in CSS pixels. */
  paint(context: CanvasRenderingContext2D, camera: Camera): void;
}

export interface Scene extends Crowd {
  columns: number;
  rows: number;
  /** The canvas's text equivalent. */
  label: string;
  layers: Layer[];
  /** With "few", one button goes to the whole map and back. */
  tools?: "all" | "few" | "none";
  /** Laid over the map, and not part of its gestures. */
  overlay?: unknown;
  /** Words the cell under the pointer. */
  describe?(cell: Cell): string;
}

export interface MapHandlers {
  /** Points the camera: at the start, on a resize, and when the user asks to go back. */
  home(camera: Camera): void;
  tap?(cell: Cell): void;
  /** With this, a tap that only just misses a pin selects it, and is no `tap`. */
  selectPin?(id: string): void;
  /** The nearest cell to which a pin may be moved, if that is not just any of the grid. */
  limit?(cell: Cell): Cell;
  /** Moves with the same `gesture` belong to one drag, or one run of key presses. */
  movePin?(id: string, cell: Cell, gesture: string): void;
  /** A key pressed on the map itself. Return true to keep it from panning or zooming. */
  key?(event: KeyboardEvent): boolean;
}

const TEXTS = {
  "pt-BR": { in: "Aproximar", out: "Afastar", whole: "Mapa inteiro", home: "Centralizar" },
  en: { in: "Zoom in", out: "Zoom out", whole: "Whole map", home: "Recentre" },
};
const ARROWS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

export class MapCanvas {
  readonly camera = new Camera();
  readonly #host: Host;
  readonly #pins: PinLayout;
  readonly #handlers: MapHandlers;
  readonly #gestures: Gestures;
  readonly #resizes = new ResizeObserver(([entry]) => entry && this.#resize(entry.contentRect));
  readonly #painted = new WeakMap<HTMLCanvasElement, string>();
  #surface: HTMLElement | null = null;
  #scene: Scene | undefined;
  #hovered: Cell | undefined;
  #gesture = 0;
  #held: string | undefined;
  #drag: Drag | undefined;
  /** The `#view` that `home` last gave. */
  #home = "";
  #aim: ((camera: Camera) => void) | undefined;

  constructor(host: Host, handlers: MapHandlers) {
    this.#host = host;
    this.#handlers = handlers;
    this.#aim = handlers.home;
    this.#pins = new PinLayout(this.camera, {
      focus: (pin, event) => {
        this.#select(pin.id);
        if ((event.target as Element).matches(":focus-visible")) this.#reveal(pin);
      },
      choose: (id) => this.#select(id),
      update: () => host.update(),
    });
    this.#gestures = new Gestures({
      camera: this.camera,
      pinCell: (id) => this.#scene?.pins?.find((pin) => pin.id === id),
      tap: (point) => {
        if (handlers.selectPin && this.#pins.takeTap(point)) return;
        const cell = this.camera.cellAt(point.left, point.top);
        this.#hover(cell);
        if (this.camera.onGrid(cell)) host.attempt(() => handlers.tap?.(cell));
      },
      hover: (cell) => this.#hover(cell),
      grab: (id) => {
        this.#held = id;
        this.#select(id);
      },
      drag: (id, cell) => this.#dragPin(id, this.#limit(cell)),
      drop: () => {
        this.#drag?.flush();
        this.#drag = undefined;
        this.#held = undefined;
        host.update();
      },
      cameraMoved: () => host.update(),
    });
  }

  /** Points the camera at the next redraw, when the grid's and the viewport's sizes are known. */
  aim(point: (camera: Camera) => void = this.#handlers.home): void {
    this.#aim = point;
    this.#host.update();
  }

  /** `aim`, for use while rendering: the redraw under way will do. */
  aimNow(point: (camera: Camera) => void = this.#handlers.home): void {
    this.#aim = point;
  }

  get isDragging(): boolean {
    return this.#drag !== undefined;
  }

  /** Points the camera as it was last aimed. `render` does too; this is for a scene that depends on the camera. */
  settle(columns: number, rows: number): void {
    Object.assign(this.camera, { columns, rows });
    if (this.camera.width === 0) return;
    this.#aim?.(this.camera);
    if (this.#aim === this.#handlers.home) this.#home = this.#view;
    this.#aim = undefined;
  }

  /** A view shows one map at a time. Call `rendered` after each redraw. */
  render(scene: Scene): TemplateResult {
    const { camera } = this;
    const host = this.#host;
    this.#scene = scene;
    this.settle(scene.columns, scene.rows);
    const hovered = this.#hovered && camera.onGrid(this.#hovered) && scene.describe?.(this.#hovered);
    const gestures = this.#gestures;
    const held = this.#held === undefined ? undefined : { id: this.#held, cell: this.#drag?.cell };
    return html`<div class="map ${host.embedded ? "guest" : ""}">
      <div
        class="map-surface"
        role="application"
        tabindex="0"
        aria-label=${scene.label}
        @pointerdown=${gestures}
        @pointermove=${gestures}
        @pointerup=${gestures}
        @pointercancel=${gestures}
        @pointerleave=${gestures}
        @wheel=${this.#wheel}
        @touchmove=${gestures.touchMove}
        @keydown=${this.#key}
      >
        ${scene.layers.map(() => html`<canvas aria-hidden="true"></canvas>`)}
        ${this.#pins.render(scene, held)}
      </div>
      ${scene.overlay} ${hovered ? html`<span class="map-cell">${hovered}</span>` : nothing}
      ${scene.tools === "none" ? nothing : this.#tools(scene)} ${this.#pins.list()}
    </div>`;
  }

  #tools({ tools = "all" }: Scene): TemplateResult {
    const text = TEXTS[this.#host.lang];
    const tool = (label: string, icon: IconName, point?: (camera: Camera) => void): TemplateResult =>
      button(this.#host, { label, icon, kind: "icon", press: () => this.aim(point) });
    const whole = tool(text.whole, "whole", (camera) => camera.showWhole());
    const home = tool(text.home, "target");
    const either = this.#home === this.#view ? whole : home;
    return html`<div class="map-tools">
      ${tool(text.in, "plus", (camera) => camera.zoom(ZOOM_STEP))}
      ${tool(text.out, "minus", (camera) => camera.zoom(1 / ZOOM_STEP))}
      ${tools === "all" ? [whole, home] : either}
    </div>`;
  }

  get #view(): string {
    const { width, height, x, y, scale } = this.camera;
    return [width, height, x, y, scale].join();
  }

  rendered(): void {
    const surface = this.#host.root.querySelector<HTMLElement>(".map-surface");
    if (surface !== this.#surface) {
      this.#resizes.disconnect();
      if (surface) this.#resizes.observe(surface);
      this.#surface = surface;
    }
    if (!surface || this.camera.width === 0) return;
    this.#pins.rendered(surface.parentElement ?? surface);
    const view = [this.#view, devicePixelRatio, this.#host.dark, this.#host.lang].join();
    surface.querySelectorAll("canvas").forEach((canvas, index) => {
      const layer = this.#scene?.layers[index];
      if (!layer || this.#painted.get(canvas) === view + layer.key) return;
      this.#painted.set(canvas, view + layer.key);
      layer.paint(prepare(canvas, this.camera, devicePixelRatio), this.camera);
    });
  }

  /** Every layer, then `extra`, on one new canvas at twice the size shown. */
  picture(extra?: Layer["paint"]): HTMLCanvasElement {
    const canvas = document.createElement("canvas");
    const context = prepare(canvas, this.camera, 2);
    for (const paint of [...(this.#scene?.layers.map((layer) => layer.paint) ?? []), extra]) {
      context.save();
      paint?.(context, this.camera);
      context.restore();
    }
    return canvas;
  }

  destroy(): void {
    this.#resizes.disconnect();
  }

  #limit(cell: Cell): Cell {
    return this.camera.clamp(this.#handlers.limit?.(cell) ?? cell);
  }

  #dragPin(id: string, cell: Cell): void {
    if (this.#drag?.id !== id) this.#drag = new Drag(this.#host, id, cell, (to) => this.#movePin(id, to));
    this.#drag.move(cell);
    // The first move redraws. Later ones touch this one element.
    const element = this.#surface?.querySelector<HTMLElement>(".pin.dragged");
    if (element) element.style.transform = this.#pins.transformAt(cell);
    else this.#host.update();
  }

  #resize({ width, height }: DOMRectReadOnly): void {
    if (width === 0 || height === 0) return;
    Object.assign(this.camera, { width, height });
    this.aim(this.#aim);
  }

  #hover(cell: Cell | undefined): void {
    if (cell?.x === this.#hovered?.x && cell?.y === this.#hovered?.y) return;
    this.#hovered = cell;
    if (this.#scene?.describe) this.#host.update();
  }

  #select(id: string): void {
    this.#gesture++;
    this.#pins.close();
    this.#handlers.selectPin?.(id);
  }

  #reveal(cell: Cell): void {
    if (!this.camera.sees(cell, 16)) this.aim((camera) => camera.centre(cell));
  }

  #movePin(id: string, to: Cell): void {
    const pin = this.#scene?.pins?.find((each) => each.id === id);
    const cell = this.#limit(to);
    if (!pin || (pin.x === cell.x && pin.y === cell.y)) return;
    this.#hovered = cell;
    // Events can outrun redraws, and the next must start from here.
    if (this.#host.attempt(() => this.#handlers.movePin?.(id, cell, `pin ${this.#gesture}`))) {
      this.#scene?.pins?.splice(this.#scene.pins.indexOf(pin), 1, { ...pin, ...cell });
    }
  }

  readonly #wheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      // In an article the wheel scrolls it. A trackpad's pinch arrives with ctrlKey.
      if (this.#host.embedded && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const { left, top } = pointOf(event, this.camera);
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 33);
      this.camera.zoom(Math.exp(-Math.max(-120, Math.min(120, pixels)) / 400), left, top);
      this.#host.update();
    },
  };

  readonly #key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const pin = this.#scene?.pins?.find(({ id }) => id === (event.target as HTMLElement).dataset.pin);
    const [arrow, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (pin && arrow) {
      const step = event.shiftKey ? 5 : 1;
      const cell = this.#limit({ x: pin.x + arrow.x * step, y: pin.y + arrow.y * step });
      this.#movePin(pin.id, cell);
      this.#reveal(cell);
    } else if (!this.#handlers.key?.(event)) {
      // In an article, plain arrows scroll it.
      if (arrow && (event.shiftKey || !this.#host.embedded)) this.camera.pan(-arrow.x * 48, arrow.y * 48);
      else if (zoom) this.camera.zoom(zoom);
      else return;
      if (arrow) this.#hovered = this.camera.cellAt(this.camera.width / 2, this.camera.height / 2);
    }
    event.preventDefault();
    this.#host.update();
  };
}

/** Sizes a canvas to whole device pixels and clears it. */
export function prepare(
  canvas: HTMLCanvasElement,
  size: { width: number; height: number },
  density: number,
): CanvasRenderingContext2D {
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  if (context.reset) context.reset();
  else canvas.width = width;
  context.scale(width / size.width, height / size.height);
  return context;
}
