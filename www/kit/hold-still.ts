/** Keeps a pressed button under the finger when its press grows or shrinks what is above it. */
export class HoldStill {
  #pressed: { button: Element; top: number } | undefined;

  /** Listens to the clicks of a region. */
  handleEvent(event: Event): void {
    const button = (event.target as Element).closest("button, label");
    this.#pressed = button ? { button, top: button.getBoundingClientRect().top } : undefined;
  }

  /** Call after each redraw. */
  rendered(): void {
    const pressed = this.#pressed;
    this.#pressed = undefined;
    if (pressed?.button.isConnected)
      scrollBy({ top: pressed.button.getBoundingClientRect().top - pressed.top, behavior: "instant" });
  }
}
