// One link for a party's orders. It holds the waypoints, so it needs no terrain and no planner.
import * as v from "valibot";
import type { Rank } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { checked, listOf, shortText, whole } from "../../../../kit/shape.ts";
import { linkTo } from "../../../../shell/link.ts";
import { type Payload, toPayload } from "../../../../shell/payload.ts";
import { RANKS } from "../../model/state.ts";
import { SEARCH_TEXTS } from "./texts.ts";

const VERSION = 2;

export interface Route {
  /** Empty for a searcher whom the sender did not name. */
  name: string;
  /** Which searcher of the plan it is, for its colour and its number. */
  index: number;
  /** How many waypoints came before these, so that both sides use the same numbers. */
  skipped: number;
  /** The start, then the waypoints. */
  cells: Cell[];
}

export interface Orders {
  map: string;
  /** Those that the Nukenin may have. A link of version 1 names none. */
  ranks: Rank[];
  /** When it spawned, in server minutes, if the sender said. */
  spawnedAt: number | undefined;
  /** Whether they were planned on the real terrain. */
  isReal: boolean;
  routes: Route[];
}

const count = whole(0, 9999);
const flag = v.picklist([0, 1]);
const cells = v.pipe(
  listOf(v.strictTuple([count, count]), 1000),
  v.nonEmpty(),
  v.transform((pairs) => pairs.map(([x, y]) => ({ x, y }))),
);
const VERSION_1 = v.strictTuple([shortText(), shortText(), whole(0, 99), flag, count, cells]);
const VERSION_2 = v.strictTuple([
  shortText(),
  listOf(v.picklist(RANKS), RANKS.length),
  v.nullable(whole(0)),
  flag,
  v.pipe(listOf(v.strictTuple([shortText(), count, cells]), 99), v.nonEmpty()),
]);

export async function ordersLink(
  site: URL,
  { map, ranks, spawnedAt, isReal, routes }: Orders,
): Promise<string> {
  const packed = routes.map(({ name, skipped, cells }) => [name, skipped, cells.map(({ x, y }) => [x, y])]);
  const value = [map, ranks, spawnedAt ?? null, +isReal, packed];
  return linkTo(site, "maps", await toPayload({ view: "maps", version: VERSION, value }));
}

export function readOrders({ version, value }: Payload): Orders {
  if (version > VERSION) throw refusalFrom(SEARCH_TEXTS, (text) => text.newerLink);
  if (version === 1) {
    const [map, name, index, isReal, skipped, cells] = checked(VERSION_1, value, "route");
    const routes = [{ name, index, skipped, cells }];
    return { map, ranks: [], spawnedAt: undefined, isReal: isReal === 1, routes };
  }
  const [map, ranks, spawnedAt, isReal, packed] = checked(VERSION_2, value, "route");
  const routes = packed.map(([name, skipped, cells], index) => ({ name, index, skipped, cells }));
  return { map, ranks, spawnedAt: spawnedAt ?? undefined, isReal: isReal === 1, routes };
}
