// Paces a drag. The pin follows the pointer in every frame; the game hears a few times a second,
// and less often if redrawing for a move made a frame late.
import type { Host } from "../host.ts";
import type { Cell } from "./camera.ts";

const LATE_FRAME_MS = 25;
/** After a late frame, this many times its length passes before the next report. */
const REST = 10;
const [MIN_REST_MS, MAX_REST_MS] = [100, 500];

export class Drag {
  readonly id: string;
  cell: Cell;
  readonly #host: Host;
  readonly #report: (cell: Cell) => void;
  #reported: Cell | undefined;
  #reportedAt: number | undefined;
  #restUntil = 0;
  #isWatching = false;

  constructor(host: Host, id: string, cell: Cell, report: (cell: Cell) => void) {
    this.#host = host;
    this.id = id;
    this.cell = cell;
    this.#report = report;
  }

  move(cell: Cell): void {
    this.cell = cell;
    this.#watch();
  }

  flush(): void {
    if (this.cell === this.#reported) return;
    this.#reported = this.cell;
    this.#report(this.cell);
  }

  #watch(): void {
    if (this.#isWatching) return;
    this.#isWatching = true;
    this.#host.nextFrame((time) => {
      const frameMs = time - (this.#reportedAt ?? time);
      if (frameMs > LATE_FRAME_MS) this.#restUntil = time + Math.min(MAX_REST_MS, frameMs * REST);
      const isBehind = this.cell !== this.#reported;
      this.#reportedAt = isBehind && time >= this.#restUntil ? time : undefined;
      if (this.#reportedAt !== undefined) {
        this.#restUntil = time + MIN_REST_MS;
        this.flush();
      }
      this.#isWatching = false;
      if (isBehind) this.#watch();
    });
  }
}
