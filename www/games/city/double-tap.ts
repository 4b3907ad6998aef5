// Keeps the second half of a double tap from playing another turn, or adding a result twice.
import type { Host } from "../../kit/host.ts";

const PAUSE_MS = 450;
const FINGER_PX = 32;

/** Listens to clicks in their capture phase. The keyboard is never held back. */
export class DoubleTapGuard {
  readonly capture = true;
  readonly #host: Host;
  #click: MouseEvent | undefined;
  #guarded: MouseEvent | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get isPausing(): boolean {
    return this.#guarded !== undefined;
  }

  /** Goes by the place on screen, since another button may have moved under the finger. */
  handleEvent(click: MouseEvent): void {
    const first = this.#guarded;
    this.#click = click;
    if (first && Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < FINGER_PX) {
      click.stopPropagation();
      click.preventDefault();
    }
  }

  /** Call from a button's press. */
  pause(): void {
    if (!this.#click?.detail) return;
    this.#guarded = this.#click;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#guarded = undefined;
      this.#host.update();
    }, PAUSE_MS);
  }
}
