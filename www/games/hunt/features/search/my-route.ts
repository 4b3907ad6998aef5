// The route that a link gave the player. It stays theirs while they look at anything else.

import { isSame } from "../../../../kit/history.ts";
import type { Host } from "../../../../kit/host.ts";
import { Memo } from "../../../../kit/memo.ts";
import type { Payload } from "../../../../shell/payload.ts";
import { MINUTE } from "../diary/server-clock.ts";
import { type Orders, type Route, readOrders } from "./link.ts";
import { type Mine, SEARCHES, type Searches, withTicks } from "./store.ts";
import { stepName } from "./texts.ts";

/** A route that was touched this recently is being walked, so no link takes its place unasked. */
const WALKING_MS = 30 * MINUTE;
/** After this long, Mapas no longer leads to it. Its link still opens it, with its ticks. */
const KEPT_MS = 180 * MINUTE;

/** A link's orders, and the route in them that is on show. */
export interface Sent extends Pick<Mine, "link" | "pick"> {
  orders: Orders;
}

export const routeOf = ({ orders, pick }: Sent): Route | undefined => orders.routes[pick ?? -1];

/** The same plan comes again for the next Nukenin on a map, so the spawn's time is part of it. */
function idOf(sent: Sent): string {
  const { map, spawnedAt } = sent.orders;
  const cells = routeOf(sent)?.cells.map(({ x, y }) => [x, y]);
  return JSON.stringify(spawnedAt === undefined ? [map, cells] : [map, cells, spawnedAt]);
}

const taking = (data: Searches, sent: Sent): Searches => ({
  ...data,
  mine: { link: sent.link, pick: sent.pick, at: Date.now() },
  name: routeOf(sent)?.name || data.name,
});

export class MyRoute {
  readonly #host: Host;
  readonly #orders = new Memo<Orders>();

  constructor(host: Host) {
    this.#host = host;
  }

  get current(): (Sent & Mine) | undefined {
    const { mine } = this.#data;
    if (!mine || Date.now() - mine.at > KEPT_MS) return undefined;
    return { ...mine, orders: this.#orders.get([mine.link], () => readOrders(mine.link)) };
  }

  /** The player's own route, if that is not `sent`. */
  otherThan({ link, pick }: Sent): Sent | undefined {
    const { current } = this;
    if (current?.pick === undefined || current.isClosed) return undefined;
    return current.pick === pick && isSame(current.link, link) ? undefined : current;
  }

  /** What a link opens on: their route in it, if the page knows which that is. */
  arrival({ version, value }: Payload): Sent {
    const link = { version, value };
    const orders = readOrders(link);
    const { mine, name } = this.#data;
    if (mine && isSame(mine.link, link)) return { link, orders, pick: mine.pick };
    const named = orders.routes.findIndex((route) => orders.routes.length === 1 || route.name === name);
    return { link, orders, pick: named < 0 ? undefined : named };
  }

  /** Makes `sent` theirs, unless they are walking another route for a Nukenin that is no older. */
  offer(sent: Sent): void {
    const isWalking = Date.now() - (this.#data.mine?.at ?? 0) < WALKING_MS;
    const other = this.otherThan(sent);
    const isLater = (sent.orders.spawnedAt ?? 0) > (other?.orders.spawnedAt ?? Infinity);
    if (!other) this.#host.playerData(SEARCHES).update((data) => taking(data, sent));
    else if (isLater || !isWalking) this.take(sent);
  }

  take(sent: Sent): void {
    const offer = (this.ticksOn(this.otherThan(sent))?.done ?? 0) > 0;
    this.#host.playerWork(SEARCHES).change(stepName("taken"), (data) => taking(data, sent), { offer });
  }

  ticksOn(sent: Sent | undefined): Searches["ticks"][string] | undefined {
    return sent && this.#data.ticks[idOf(sent)];
  }

  /** To walk a route is to make it one's own. */
  tick(sent: Sent, done: number, step: "tick" | "cleared" = "tick"): void {
    const change = (data: Searches): Searches => withTicks(taking(data, sent), idOf(sent), done);
    this.#host.playerWork(SEARCHES).change(stepName(step), change, { offer: step === "cleared" });
  }

  /** Mapas opens on a route until it is closed. */
  setClosed(isClosed: boolean): void {
    this.#host
      .playerData(SEARCHES)
      .update((data) => ({ ...data, mine: data.mine && { ...data.mine, isClosed: isClosed || undefined } }));
  }

  get #data(): Searches {
    return this.#host.playerData(SEARCHES).value;
  }
}
