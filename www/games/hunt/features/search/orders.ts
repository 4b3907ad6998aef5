// Everybody's orders, as one message for a chat.
import type { Cell } from "../../../../kit/canvas/camera.ts";
import type { Lang } from "../../../../kit/language.ts";
import { escapeChat } from "../../../../kit/markup.ts";
import type { Orders, Route } from "./link.ts";
import { SEARCH_TEXTS, searcherName } from "./texts.ts";

/** The longest message that Discord takes. */
export const MESSAGE_CHARS = 2000;

export const naviLine = (map: string, { x, y }: Cell): string => `/navi ${map} ${x}/${y}`;

/** The link holds everything. As far as one message has room, each one's `/navi` lines follow it. */
export function ordersMessage(lang: Lang, { map, ranks, isReal, routes }: Orders, link: string): string {
  const text = SEARCH_TEXTS[lang];
  const warning = isReal ? [] : [text.mindWalls];
  const head = [text.ordersTitle(text.nukenin(ranks), map), ...warning, `${text.openLink} ${link}`].join(
    "\n",
  );
  const ordersOf = (route: Route, isWhole: boolean): string => {
    const name = escapeChat(searcherName(lang, route));
    const lines = route.cells.slice(1).map((cell) => naviLine(map, cell));
    if (!isWhole || lines.length === 0) return `${name}: ${lines[0] ?? text.nothingToWalk}`;
    return [`${name}:`, ...lines.map((line, at) => `${route.skipped + at + 1}. ${line}`)].join("\n");
  };
  const whole = [head, ...routes.map((route) => ordersOf(route, true))].join("\n\n");
  const firsts = [head, "", text.firstStops, ...routes.map((route) => ordersOf(route, false))].join("\n");
  return [whole, firsts].find((message) => message.length <= MESSAGE_CHARS) ?? head;
}
