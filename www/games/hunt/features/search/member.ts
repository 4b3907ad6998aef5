// What the party's link opens: a choice of names, and then that member's route alone.
import { html, nothing, type TemplateResult } from "lit-html";
import { type Layer, MapCanvas } from "../../../../kit/canvas/map-canvas.ts";
import { button } from "../../../../kit/controls.ts";
import { Memo } from "../../../../kit/memo.ts";
import type { HuntSession } from "../../model/session.ts";
import { seal } from "../../model/texts.ts";
import { Attempts } from "./attempts.ts";
import { backdropLayer, backdropNote } from "./backdrop.ts";
import { mapHeading } from "./heading.ts";
import type { Route } from "./link.ts";
import { type MyRoute, routeOf, type Sent } from "./my-route.ts";
import { type DrawnRoute, frame, paintRoutes } from "./paint.ts";
import { SEARCH_TEXTS, searcherName } from "./texts.ts";
import { nextStop, oldTicksNote, routeChoice, routeStyle, waypointList } from "./waypoints.ts";

interface Exits {
  close(): void;
  showMine(): void;
}

export class MemberRoute {
  readonly canvas: MapCanvas;
  readonly #session: HuntSession;
  readonly #mine: MyRoute;
  readonly #attempts: Attempts;
  readonly #exits: Exits;
  readonly #framed = new Memo<void>();
  #sent: Sent;

  constructor(session: HuntSession, mine: MyRoute, sent: Sent, exits: Exits) {
    this.#session = session;
    this.#mine = mine;
    this.#sent = sent;
    this.#exits = exits;
    this.#attempts = new Attempts(session.host);
    this.canvas = new MapCanvas(session.host, { home: (camera) => frame(camera, this.#cells) });
  }

  get sent(): Sent {
    return this.#sent;
  }

  render(): TemplateResult {
    const { host } = this.#session;
    const text = SEARCH_TEXTS[host.lang];
    const { map, ranks, spawnedAt, isReal, routes } = this.#sent.orders;
    const route = routeOf(this.#sent);
    const back = { name: "leave-route", label: text.leaveRoute, press: this.#exits.close };
    const list =
      route && waypointList(host, map, { ...route, done: this.#done }, (to) => this.#tick(to), route.skipped);
    return html`<div class="columns detail member" .style=${routeStyle(route?.index ?? 0)}>
      ${mapHeading(host, { map, spawnedAt, back, ranks: ranks.map(seal) })}
      ${route ? this.#lead(route) : html`<section class="card who"><h3>${text.whoAreYou}</h3>${this.#names()}</section>`}
      <div class="stack open-map">${this.#map()}</div>
      <section class="card">
        ${route && routes.length > 1 ? html`<p class="label">${text.partyRoutes}</p>${this.#names()}` : nothing} ${list}
        <p class="hint">${text.straightLines}</p>
        ${isReal ? nothing : html`<p class="note">${text.mindWalls}</p>`}
      </section>
    </div>`;
  }

  get #shown(): Route[] {
    const route = routeOf(this.#sent);
    return route ? [route] : this.#sent.orders.routes;
  }

  get #cells(): Route["cells"] {
    return this.#shown.flatMap(({ cells }) => cells);
  }

  get #done(): number {
    const last = (routeOf(this.#sent)?.cells.length ?? 1) - 1;
    return Math.min(last, this.#mine.ticksOn(this.#sent)?.done ?? 0);
  }

  #tick(done: number): void {
    this.#mine.tick(this.#sent, done);
  }

  #names(): TemplateResult {
    const { host } = this.#session;
    const choices = this.#sent.orders.routes.map((route) => ({
      index: route.index,
      name: searcherName(host.lang, route),
    }));
    return routeChoice(host, choices, this.#sent.pick, (pick) => {
      this.#sent = { ...this.#sent, pick };
      this.#mine.offer(this.#sent);
    });
  }

  #lead(route: Route): TemplateResult {
    const { host } = this.#session;
    const text = SEARCH_TEXTS[host.lang];
    const [mine, sent, done] = [this.#mine, this.#sent, this.#done];
    const { map } = sent.orders;
    const other = mine.otherThan(sent);
    const otherRoute = other && routeOf(other);
    const isOld = done > 0 && this.#attempts.cameSince(mine.ticksOn(sent)?.at ?? 0);
    return html`<div class="stack lead-route">
      ${nextStop(host, {
        title: text.routeOf(searcherName(host.lang, route), map),
        map,
        walk: { cells: route.cells, done },
        skipped: route.skipped,
        ended: route.cells.length + route.skipped > 1 ? text.askForMore : text.noRoute,
        tick: (to) => this.#tick(to),
      })}
      ${
        otherRoute
          ? html`<div class="note row" data-part="not-mine">
              <p>${text.notMine(searcherName(host.lang, otherRoute), other.orders.map)}</p>
              ${button(host, { name: "my-route", label: text.backToMine, press: this.#exits.showMine })}
              ${button(host, { name: "take-route", label: text.takeRoute, press: () => mine.take(sent) })}
            </div>`
          : nothing
      }
      ${isOld ? oldTicksNote(host, () => mine.tick(sent, 0, "cleared")) : nothing}
    </div>`;
  }

  #map(): TemplateResult {
    const session = this.#session;
    const { lang } = session.host;
    const { orders, pick } = this.#sent;
    const { width, height } = session.maps.atlas.info(orders.map);
    const done = this.#done;
    this.#framed.get([pick], () => this.canvas.aimNow());
    const drawn = this.#shown.map(
      (route): DrawnRoute => ({
        index: route.index,
        name: pick === undefined ? searcherName(lang, route) : "",
        behind: route.cells.slice(0, done + 1),
        ahead: route.cells.slice(done),
        waypoints: route.cells.slice(done + 1),
        firstNumber: pick === undefined ? undefined : route.skipped + done + 1,
      }),
    );
    const routes: Layer = {
      key: JSON.stringify(drawn),
      paint: (context, camera) => paintRoutes(context, camera, drawn),
    };
    return this.canvas.render({
      // The sender may have a map whose size we don't know.
      columns: this.#cells.reduce((most, { x }) => Math.max(most, x + 1), width),
      rows: this.#cells.reduce((most, { y }) => Math.max(most, y + 1), height),
      label: SEARCH_TEXTS[lang].mapLabel(orders.map),
      layers: [backdropLayer(session, orders.map), routes],
      overlay: backdropNote(session, orders.map),
      describe: ({ x, y }) => `${x}, ${y}`,
    });
  }
}
