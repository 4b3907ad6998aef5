/** At most one draw a frame, and none while the element is off screen or its tab is hidden. */
export class Frames {
  readonly #draw: () => void;
  readonly #observer: IntersectionObserver;
  #steps: ((time: number) => void)[] = [];
  #onScreen = true;
  #dirty = false;
  #request: number | undefined;

  constructor(element: Element, draw: () => void) {
    this.#draw = draw;
    this.#observer = new IntersectionObserver(
      (entries) => {
        this.#onScreen = entries.at(-1)?.isIntersecting ?? true;
        this.#schedule();
      },
      { rootMargin: "100px" },
    );
    this.#observer.observe(element);
  }

  get active(): boolean {
    return this.#onScreen && !document.hidden;
  }

  redraw(): void {
    this.#dirty = true;
    this.#schedule();
  }

  step(step: (time: number) => void): void {
    this.#steps.push(step);
    this.#schedule();
  }

  destroy(): void {
    this.#observer.disconnect();
    this.#onScreen = false;
    this.#steps = [];
    cancelAnimationFrame(this.#request ?? 0);
  }

  #schedule(): void {
    if (this.#request !== undefined || !this.#onScreen || !(this.#dirty || this.#steps.length > 0)) return;
    this.#request = requestAnimationFrame((time) => {
      try {
        for (const step of this.#steps.splice(0)) step(time);
        if (this.#dirty) {
          this.#dirty = false;
          this.#draw();
        }
      } finally {
        this.#request = undefined;
        this.#schedule();
      }
    });
  }
}
