// Keeps the second half of a double tap from playing another turn, or from landing on what the first opened.
import type { Host } from "./host.ts";

const PAUSE_MS = 450;
const FINGER_PX = 32;

/** Listens in the capture phase, to clicks at least. The keyboard is never held back. */
export class DoubleTapGuard {
  readonly capture = true;
  readonly #host: Host;
  #tap: MouseEvent | undefined;
  #guarded: { tap: MouseEvent; renewal: number | undefined } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get isPausing(): boolean {
    return this.#guarded !== undefined;
  }

  /** Guards the whole widget: its canvases, its dialog and that dialog's backdrop too. */
  watchWidget(signal: AbortSignal): void {
    for (const type of ["pointerdown", "mousedown", "click", "keydown"])
      this.#host.root.addEventListener(type, this, { capture: true, signal });
  }

  /** Goes by the place on screen, since another button may have moved under the finger. */
  handleEvent(event: Event): void {
    const isTap = event instanceof MouseEvent && (event.type !== "click" || event.detail > 0);
    this.#tap = isTap ? event : undefined;
    if (!isTap || !this.#guarded) return;
    const { tap, renewal } = this.#guarded;
    if (Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) >= FINGER_PX) return;
    event.stopPropagation();
    event.preventDefault();
    if (renewal) this.#endIn(renewal);
  }

  /** Call from a press. */
  pause(): void {
    this.#begin(undefined);
  }

  /** For a finger that is drumming on one button: the pause lasts until it has rested for `ms`. */
  pauseUntilRested(ms = PAUSE_MS): void {
    this.#begin(ms);
  }

  #begin(renewal: number | undefined): void {
    if (!this.#tap) return;
    this.#guarded = { tap: this.#tap, renewal };
    this.#endIn(renewal ?? PAUSE_MS);
  }

  #endIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#guarded = undefined;
      this.#host.update();
    }, ms);
  }
}
