// The buttons that stand over a map's cells, and the lines that tie a shifted one to its cell.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Camera, Cell } from "./camera.ts";
import { NO_SHIFT, type Point, type Shift, spread } from "./spread.ts";

/** A button over a cell, moved by dragging or with the arrow keys. */
export interface Pin extends Cell {
  id: string;
  label: string;
  className: string;
  content: unknown;
  /** The width of its `.tag`, in pixels. A pin that gives it steps aside in a crowd. */
  tagWidth?: number;
  /** It steps toward the first pin where there is room, as one that must be seen inside a range. */
  leansIn?: boolean;
}

export class PinLayout {
  readonly #camera: Camera;
  #shifts = new Map<string, Shift>();

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  /** While one is `dragged`, no pin changes its shift: nothing jumps under the finger. */
  render(
    pins: Pin[],
    dragged: { id: string; cell: Cell } | undefined,
    focus: (pin: Pin, event: Event) => void,
  ): TemplateResult {
    if (!dragged) {
      const points = pins.map((pin) => ({ ...pin, ...this.#pointOf(pin) }));
      const shifts = spread(points, this.#camera);
      this.#shifts = new Map(pins.map(({ id }, index) => [id, shifts[index] ?? NO_SHIFT]));
    }
    const cellOf = (pin: Pin): Cell => (dragged?.id === pin.id ? dragged.cell : pin);
    const ties = pins.map((pin) => this.#tie(pin.id, cellOf(pin))).join("");
    // The style is a property, since a strict CSP forbids the attribute; live, since a drag also writes it.
    const button = (pin: Pin): TemplateResult =>
      html`<button
        type="button"
        class="pin ${pin.className} ${this.shiftOf(pin.id).isTagAbove ? "tag-above" : ""}"
        data-pin=${pin.id}
        aria-label=${pin.label}
        .style=${live(this.styleAt(pin.id, cellOf(pin)))}
        @focus=${(event: Event) => focus(pin, event)}
      >
        ${pin.content}
      </button>`;
    const lines = ties ? html`<svg class="ties" aria-hidden="true"><path d=${ties}></path></svg>` : nothing;
    return html`${lines}${pins.map(button)}`;
  }

  styleAt(id: string, cell: Cell): string {
    const [{ left, top }, shift] = [this.#pointOf(cell), this.shiftOf(id)];
    return `transform:translate(${(left + shift.left).toFixed(1)}px,${(top + shift.top).toFixed(1)}px)`;
  }

  /** A dot on the cell, and a line from it to the pin. */
  #tie(id: string, cell: Cell): string {
    const [{ left, top }, shift] = [this.#pointOf(cell), this.shiftOf(id)];
    if (shift.left === 0 && shift.top === 0) return "";
    return `M${left - 1.5} ${top - 1.5}h3v3h-3zM${left} ${top}l${shift.left} ${shift.top}`;
  }

  shiftOf(id: string): Shift {
    return this.#shifts.get(id) ?? NO_SHIFT;
  }

  #pointOf({ x, y }: Cell): Point {
    return { left: this.#camera.left(x + 0.5), top: this.#camera.top(y - 0.5) };
  }
}
