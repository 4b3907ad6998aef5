// A link that gives one member their route. It holds the waypoints, so it needs no terrain and no planner.
import * as v from "valibot";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { checked, listOf, shortText, whole } from "../../../../kit/shape.ts";
import { linkTo } from "../../../../shell/link.ts";
import { type Payload, toPayload } from "../../../../shell/payload.ts";
import type { Answer } from "./answer.ts";
import { SEARCH_TEXTS } from "./texts.ts";

const VERSION = 1;

export interface SentRoute {
  map: string;
  name: string;
  /** Which searcher of the plan it is, for its colour. */
  index: number;
  /** Whether it was planned on the real terrain. */
  isReal: boolean;
  /** How many waypoints came before these, so that both sides use the same numbers. */
  skipped: number;
  /** The start, then the waypoints. */
  cells: Cell[];
}

const coordinate = whole(0, 9999);
const packed = v.strictTuple([
  shortText(),
  shortText(),
  whole(0, 99),
  v.picklist([0, 1]),
  whole(0, 9999),
  v.pipe(listOf(v.strictTuple([coordinate, coordinate]), 1000), v.nonEmpty()),
]);

/** One for each searcher, with the waypoints still ahead of them. */
export function routeLinks(site: URL, answer: Answer, nameOf: (index: number) => string): Promise<string[]> {
  const { question, walks, plan } = answer;
  const links = walks.slice(0, question.searchers).map(async ({ cells, done }, index) => {
    const ahead = cells.slice(done).map(({ x, y }) => [x, y]);
    const value = [question.map, nameOf(index), index, +(plan.source === "file"), done, ahead];
    return linkTo(site, "maps", await toPayload({ view: "maps", version: VERSION, value }));
  });
  return Promise.all(links);
}

export function readRouteLink({ version, value }: Payload): SentRoute {
  if (version > VERSION) throw refusalFrom(SEARCH_TEXTS, (text) => text.newerLink);
  const [map, name, index, isReal, skipped, cells] = checked(packed, value, "route");
  return { map, name, index, isReal: isReal === 1, skipped, cells: cells.map(([x, y]) => ({ x, y })) };
}
