// Turns pointers on the map into taps, pans, pinches and drags of a pin.
import type { Camera, Cell } from "./camera.ts";
import type { Point } from "./crowd.ts";

export interface GestureTarget {
  readonly camera: Camera;
  pinCell(id: string): Cell | undefined;
  tap(point: Point): void;
  hover(cell: Cell | undefined): void;
  grab(id: string): void;
  drag(id: string, cell: Cell): void;
  drop(): void;
  cameraMoved(): void;
}

/** A finger wobbles this many pixels in a tap. */
const TAP_SLOP = 6;
/** On a pin, where a slip would move somebody. A drag that has begun can come back to a single cell. */
const PIN_SLOP = { touch: 9, mouse: 4.2 };

export class Gestures {
  readonly #target: GestureTarget;
  readonly #pointers = new Map<number, Point>();
  #start: Point = { left: 0, top: 0 };
  #box: DOMRect | undefined;
  #moved = false;
  /** One finger set off up or down, away from any pin: it is scrolling the page. */
  #scrolls = false;
  #pin: { id: string; from: Cell } | undefined;

  constructor(target: GestureTarget) {
    this.#target = target;
  }

  /** Listens to all the pointer events of the map's surface. */
  handleEvent(event: PointerEvent): void {
    const surface = event.currentTarget as HTMLElement;
    // Measuring forces a layout, so a gesture does it once.
    if (this.#pointers.size === 0) this.#box = surface.getBoundingClientRect();
    const point = pointOf(event, this.#target.camera, this.#box);
    if (event.type === "pointerdown" && event.button === 0) {
      // A group is a plain button, whose click a capture would take away.
      if (this.#pointers.size === 0 && (event.target as Element).closest("[data-group]")) return;
      surface.setPointerCapture(event.pointerId);
      this.#press(event, point);
    } else if (event.type === "pointermove") {
      this.#move(event, point);
    } else if (event.type === "pointerleave") {
      if (event.pointerType === "mouse") this.#target.hover(undefined);
    } else if (this.#pointers.delete(event.pointerId)) {
      if (this.#pin) this.#drop();
      else if (event.type === "pointerup" && !this.#moved) this.#target.tap(point);
    }
  }

  /**
   * A touch that holds a pin, set off sideways or has a second finger is the map's alone. Left to
   * the browser it would end in an unseen fling, which swallows the next tap.
   */
  readonly touchMove = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      const isHeld = this.#pin !== undefined || (this.#moved && !this.#scrolls);
      if (isHeld && event.cancelable) event.preventDefault();
    },
  };

  #drop(): void {
    this.#pin = undefined;
    this.#target.drop();
  }

  #press(event: PointerEvent, point: Point): void {
    // A second finger turns a drag into a pinch.
    if (this.#pin) this.#target.drop();
    this.#pointers.set(event.pointerId, point);
    this.#moved = this.#pointers.size > 1;
    this.#scrolls = false;
    this.#start = point;
    const id = this.#moved
      ? undefined
      : (event.target as Element).closest<HTMLElement>("[data-pin]")?.dataset.pin;
    const from = id === undefined ? undefined : this.#target.pinCell(id);
    this.#pin = id !== undefined && from ? { id, from } : undefined;
    if (this.#pin) this.#target.grab(this.#pin.id);
  }

  #move({ pointerId: pointer, pointerType }: PointerEvent, point: Point): void {
    const { camera } = this.#target;
    const last = this.#pointers.get(pointer);
    const [right, down] = [point.left - this.#start.left, point.top - this.#start.top];
    if (!last) {
      this.#target.hover(camera.cellAt(point.left, point.top));
    } else if (this.#pin) {
      this.#moved ||= Math.hypot(right, down) > PIN_SLOP[pointerType === "mouse" ? "mouse" : "touch"];
      if (!this.#moved) return;
      // Relative to where it was grabbed, so that the pin does not jump under the finger.
      const { id, from } = this.#pin;
      this.#target.drag(id, {
        x: from.x + Math.round(right / camera.scale),
        y: from.y - Math.round(down / camera.scale),
      });
    } else if (this.#moved || Math.hypot(right, down) > TAP_SLOP) {
      if (!this.#moved) this.#scrolls = pointerType === "touch" && Math.abs(down) > Math.abs(right);
      this.#moved = true;
      if (this.#scrolls) return;
      const other = [...this.#pointers].find(([id]) => id !== pointer)?.[1];
      if (other) {
        const gap = (to: Point): number => Math.max(1, Math.hypot(to.left - other.left, to.top - other.top));
        camera.zoom(gap(point) / gap(last), (point.left + other.left) / 2, (point.top + other.top) / 2);
      }
      camera.pan(
        (point.left - last.left) / this.#pointers.size,
        (point.top - last.top) / this.#pointers.size,
      );
      this.#pointers.set(pointer, point);
      this.#target.cameraMoved();
    }
  }
}

/** In the camera's pixels, also when the host page scales the widget with a transform or `zoom`. */
export function pointOf(
  event: MouseEvent,
  camera: Camera,
  box = (event.currentTarget as HTMLElement).getBoundingClientRect(),
): Point {
  return {
    left: ((event.clientX - box.left) * camera.width) / box.width,
    top: ((event.clientY - box.top) * camera.height) / box.height,
  };
}
