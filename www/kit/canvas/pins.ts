// The buttons that stand on a map's cells, their labels, and the list that a group of them opens.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Camera, Cell } from "./camera.ts";
import {
  arrange,
  type Box,
  type Marker,
  nearMiss,
  type Point,
  SHORT_TAG,
  TAG_HEIGHT,
  type Tag,
} from "./crowd.ts";

/** How a pin, or a group of pins, looks and reads. */
export interface Face {
  label: string;
  className: string;
  content: unknown;
  /** A label, which steps aside in a crowd. Its width is in pixels. */
  tag?: { content: unknown; width: number };
}

/** A button on a cell, moved by dragging or with the arrow keys. */
export interface Pin extends Cell, Face {
  id: string;
  /** In pixels. */
  radius?: number;
  /** Pins of one side become a group where they are too close to tell apart. */
  side?: string | undefined;
  /** Its label goes away from the first pin, where there is room. */
  leansOut?: boolean;
  /** It stays out of any group, so that it can be moved. */
  isSelected?: boolean;
  /** It is a picture and no button. */
  isFixed?: boolean;
}

export interface Crowd {
  pins?: Pin[];
  /** Needed if any pin has a side. */
  group?(pins: Pin[]): Face;
  /** The parts of the map that its overlay hides. */
  covered?: Box[];
}

interface PinEvents {
  focus(pin: Pin, event: Event): void;
  /** From a group's list, or by a tap that only just missed. */
  choose(id: string): void;
  update(): void;
}

const RADIUS = 13;
/** The list keeps this far from the marker or label that opened it, so that a second tap misses it. */
const LIST_GAP = 14;

export const pointAt = (camera: Camera, { x, y }: Cell): Point => ({
  left: camera.left(x + 0.5),
  top: camera.top(y - 0.5),
});

const pinsOf = ({ pins = [] }: Crowd, ids: string[]): Pin[] => pins.filter(({ id }) => ids.includes(id));

function faceOf(crowd: Crowd, ids: string[]): Face | undefined {
  const pins = pinsOf(crowd, ids);
  return pins.length > 1 ? crowd.group?.(pins) : pins[0];
}

export function markersOf(crowd: Crowd, camera: Camera): Marker[] {
  const standing = (crowd.pins ?? []).map((pin) => ({
    ...pointAt(camera, pin),
    id: pin.id,
    radius: pin.radius ?? RADIUS,
    side: pin.isSelected ? undefined : pin.side,
    leansOut: pin.leansOut,
  }));
  const room = { width: camera.width, height: camera.height, covered: crowd.covered ?? [] };
  return arrange(standing, room, (ids) => faceOf(crowd, ids)?.tag?.width ?? 0);
}

function body({ content, tag }: Face, at: Tag | undefined): TemplateResult {
  if (!tag) return html`${content}`;
  const { left, top } = at ?? { left: 0, top: 0 };
  const leader = `width:${Math.hypot(left, top).toFixed()}px;rotate:${Math.atan2(top, left).toFixed(3)}rad`;
  // A held pin keeps its label's place, while what the label says may change.
  const width = at?.width === SHORT_TAG ? SHORT_TAG : tag.width;
  const place = `width:${width}px;margin:${top - TAG_HEIGHT / 2}px 0 0 ${Math.round(left - width / 2)}px`;
  return html`<span class="leader" ?hidden=${!at?.isApart} .style=${leader}></span>${content}
    <span class="tag ${width === SHORT_TAG ? "short" : ""}" ?hidden=${!at} .style=${place}>${tag.content}</span>`;
}

export class PinLayout {
  readonly #camera: Camera;
  readonly #events: PinEvents;
  #crowd: Crowd = {};
  #markers: Marker[] = [];
  /** The group whose list is open, by its first pin, and the height at which it was pressed. */
  #open: { id: string; top: number } | undefined;
  /** A selector for what takes the focus after the next redraw. */
  #toFocus: string | undefined;

  constructor(camera: Camera, events: PinEvents) {
    this.#camera = camera;
    this.#events = events;
  }

  /** While a pin is `held`, no group forms and no label changes sides: nothing jumps under the finger. */
  render(crowd: Crowd, held: { id: string; cell?: Cell | undefined } | undefined): TemplateResult {
    this.#crowd = crowd;
    if (!held) this.#markers = markersOf(crowd, this.#camera);
    const groups = this.#markers.filter(({ ids }) => ids.length > 1);
    if (!groups.some(({ ids }) => ids[0] === this.#open?.id)) this.#open = undefined;
    const pins = (crowd.pins ?? []).map((pin) => this.#pin(pin, held?.id === pin.id ? held.cell : undefined));
    return html`${pins}${groups.map((group) => this.#group(group))}`;
  }

  /** The members of the open group, to lay over the map. */
  list(): TemplateResult | typeof nothing {
    const group = this.#markers.find(({ ids }) => ids[0] === this.#open?.id);
    if (!group || !this.#open) return nothing;
    const [{ id, top }, { width, height }] = [this.#open, this.#camera];
    const place =
      top > height / 2
        ? `bottom:${height - top + LIST_GAP}px;max-height:${top - LIST_GAP}px`
        : `top:${top + LIST_GAP}px;max-height:${height - top - LIST_GAP}px`;
    const across = `left:${(100 * group.left) / width}%;translate:${(-100 * group.left) / width}%`;
    const key = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.#toFocus = `[data-group="${CSS.escape(id)}"]`;
      this.close();
    };
    const choice = (pin: Pin): TemplateResult =>
      html`<button type="button" class=${pin.className} data-choice=${pin.id} aria-label=${pin.label} @click=${() => this.#choose(pin.id)}>
        ${pin.tag?.content}
      </button>`;
    return html`<div class="pin-list" role="group" aria-label=${faceOf(this.#crowd, group.ids)?.label ?? ""} .style=${`${across};${place}`} @keydown=${key}>
      ${pinsOf(this.#crowd, group.ids).map(choice)}
    </div>`;
  }

  rendered(map: Element): void {
    if (this.#toFocus) map.querySelector<HTMLElement>(this.#toFocus)?.focus({ preventScroll: true });
    this.#toFocus = undefined;
  }

  /** Takes a tap that was not meant for the ground: one that closes a list, or only just missed a marker. */
  takeTap(point: Point): boolean {
    if (this.#open) {
      this.close();
      return true;
    }
    const others = this.#markers.filter(({ ids }) => !pinsOf(this.#crowd, ids)[0]?.isSelected);
    const marker = nearMiss(others, point);
    const [id] = marker?.ids ?? [];
    if (!marker || id === undefined) return false;
    if (marker.ids.length > 1) this.#toggle(id, point.top);
    else this.#choose(id);
    return true;
  }

  close(): void {
    if (this.#open) this.#events.update();
    this.#open = undefined;
  }

  /** Only a dragged pin has one, since each costs the browser time in every redraw. */
  transformAt(cell: Cell): string {
    const [left, top] = this.#pixelsAt(cell);
    return `translate(${left}px,${top}px)`;
  }

  #styleAt(cell: Cell): string {
    const [left, top] = this.#pixelsAt(cell);
    return `margin:${top}px 0 0 ${left}px`;
  }

  /** On whole device pixels, or a label would blur. */
  #pixelsAt(cell: Cell): number[] {
    const { left, top } = pointAt(this.#camera, cell);
    return [left, top].map((pixels) => Math.round(pixels * devicePixelRatio) / devicePixelRatio);
  }

  #pin(pin: Pin, dragged: Cell | undefined): TemplateResult {
    const marker = this.#markers.find(({ ids }) => ids.includes(pin.id));
    // A property, since a strict CSP forbids the attribute.
    const style = dragged ? `transform:${this.transformAt(dragged)}` : this.#styleAt(pin);
    if (pin.isFixed)
      return html`<span class="pin fixed ${pin.className}" role="img" aria-label=${pin.label} .style=${style}>${pin.content}</span>`;
    return html`<button
      type="button"
      class="pin ${pin.className} ${pin.isSelected ? "selected" : ""} ${dragged ? "dragged" : ""}"
      data-pin=${pin.id}
      aria-label=${pin.label}
      ?hidden=${marker !== undefined && marker.ids.length > 1}
      .style=${style}
      @focus=${(event: Event) => this.#events.focus(pin, event)}
    >
      ${body(pin, marker?.tag)}
    </button>`;
  }

  #group({ ids, tag, top }: Marker): TemplateResult | typeof nothing {
    const [[first], face] = [pinsOf(this.#crowd, ids), faceOf(this.#crowd, ids)];
    if (!first || !face) return nothing;
    const press = ({ target }: Event): void =>
      this.#toggle(first.id, top + (tag && (target as Element).closest(".tag") ? tag.top : 0));
    return html`<button
      type="button"
      class="pin group ${face.className}"
      data-group=${first.id}
      aria-label=${face.label}
      aria-expanded=${this.#open?.id === first.id}
      .style=${this.#styleAt(first)}
      @click=${press}
    >
      ${body(face, tag)}
    </button>`;
  }

  #toggle(id: string, top: number): void {
    this.#open = this.#open?.id === id ? undefined : { id, top };
    if (this.#open) this.#toFocus = "[data-choice]";
    this.#events.update();
  }

  #choose(id: string): void {
    this.#open = undefined;
    this.#toFocus = `[data-pin="${CSS.escape(id)}"]`;
    this.#events.choose(id);
    this.#events.update();
  }
}
