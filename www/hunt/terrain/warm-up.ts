// A fast clock meets all the maps within seconds. Making their stand-ins ahead, one a frame,
// keeps that work out of the run.
import type { HuntSession } from "../session.ts";
import { sketchOf } from "./layer.ts";

export class WarmUp {
  readonly #session: HuntSession;
  #left: string[] | undefined;

  constructor(session: HuntSession) {
    this.#session = session;
  }

  start(): void {
    if (this.#left) return;
    this.#left = this.#session.facts.maps.slice(0, 33);
    this.#next();
  }

  destroy(): void {
    this.#left = [];
  }

  #next(): void {
    const { host, maps } = this.#session;
    host.nextFrame(() => {
      const map = this.#left?.pop();
      if (map === undefined) return;
      if (!maps.isReal(map)) sketchOf(maps.atlas, map);
      this.#next();
    });
  }
}
