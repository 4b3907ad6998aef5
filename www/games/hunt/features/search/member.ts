// What a member's link opens: their route alone, with the next waypoint in reach.
import { html, nothing, type TemplateResult } from "lit-html";
import { type Layer, MapCanvas } from "../../../../kit/canvas/map-canvas.ts";
import { button } from "../../../../kit/controls.ts";
import type { PlayerWork } from "../../../../kit/player-data.ts";
import type { HuntSession } from "../../model/session.ts";
import { backdropLayer, backdropNote } from "./backdrop.ts";
import type { SentRoute } from "./link.ts";
import { naviLine } from "./orders.ts";
import { colourOf, frame, paintRoutes } from "./paint.ts";
import { SEARCHES, type Searches, STALE_MS } from "./store.ts";
import { SEARCH_TEXTS, stepName } from "./texts.ts";
import { copyLine, waypointList } from "./waypoints.ts";

export class MemberRoute {
  readonly canvas: MapCanvas;
  readonly #session: HuntSession;
  readonly #route: SentRoute;
  readonly #data: PlayerWork<Searches>;
  readonly #leave: () => void;
  /** The same plan gives the same link another day, when the old ticks mean nothing. */
  readonly #freshSince = Date.now() - STALE_MS;

  constructor(session: HuntSession, route: SentRoute, leave: () => void) {
    this.#session = session;
    this.#route = route;
    this.#leave = leave;
    this.#data = session.host.playerWork(SEARCHES);
    this.canvas = new MapCanvas(session.host, { home: (camera) => frame(camera, route.cells) });
  }

  get map(): string {
    return this.#route.map;
  }

  render(): TemplateResult {
    const { host } = this.#session;
    const text = SEARCH_TEXTS[host.lang];
    const { map, name, index, isReal, skipped, cells } = this.#route;
    const done = this.#done;
    const next = cells[done + 1];
    return html`<div class="columns detail member" .style=${`--route:${colourOf(index)}`}>
      <section class="card next-stop">
        <h3>${text.routeOf(name, map)}</h3>
        <div class="stack" role="status">
          <p class="label">${next ? text.nextStop(skipped + done + 1, skipped + cells.length - 1) : text.arrived}</p>
          ${next ? copyLine(host, naviLine(map, next)) : html`<p class="ended">${text.askForMore}</p>`}
        </div>
        ${button(host, {
          name: "arrive",
          label: text.arrive,
          icon: "check",
          kind: "primary",
          disabled: !next,
          press: () => this.#tick(done + 1),
        })}
      </section>
      <div class="stack open-map">${this.#map(done)}</div>
      <section class="card">
        ${waypointList(host, map, { cells, done }, (to) => this.#tick(to), skipped)}
        <p class="hint">${text.straightLines}</p>
        ${isReal ? nothing : html`<p class="note">${text.sentOpenGround}</p>`}
        ${button(host, { name: "leave-route", label: text.leaveRoute, press: this.#leave })}
      </section>
    </div>`;
  }

  get #id(): string {
    return JSON.stringify([this.#route.map, this.#route.cells.map(({ x, y }) => [x, y])]);
  }

  get #done(): number {
    const { followed } = this.#data.value;
    return followed?.route === this.#id && followed.at > this.#freshSince ? followed.done : 0;
  }

  #tick(done: number): void {
    this.#data.change(stepName("tick"), (data) => ({
      ...data,
      followed: { route: this.#id, done, at: Date.now() },
    }));
  }

  #map(done: number): TemplateResult {
    const session = this.#session;
    const { map, name, index, skipped, cells } = this.#route;
    const { width, height } = session.maps.atlas.info(map);
    const [behind, ahead] = [cells.slice(0, done + 1), cells.slice(done)];
    const drawn = {
      index,
      name: "",
      behind,
      ahead,
      waypoints: ahead.slice(1),
      firstNumber: skipped + done + 1,
    };
    const route: Layer = {
      key: `${this.#id} ${done}`,
      paint: (context, camera) => paintRoutes(context, camera, [drawn]),
    };
    return this.canvas.render({
      // The sender may have a map whose size we don't know.
      columns: Math.max(width, ...cells.map(({ x }) => x + 1)),
      rows: Math.max(height, ...cells.map(({ y }) => y + 1)),
      label: SEARCH_TEXTS[session.host.lang].routeOf(name, map),
      layers: [backdropLayer(session, map), route],
      overlay: backdropNote(session, map),
      describe: ({ x, y }) => `${x}, ${y}`,
    });
  }
}
