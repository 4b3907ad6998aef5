// Everybody's orders, as one message for a chat.
import type { Cell } from "../../../../kit/canvas/camera.ts";
import type { Lang } from "../../../../kit/language.ts";
import type { Answer } from "./answer.ts";
import type { Search } from "./search.ts";
import { SEARCH_TEXTS } from "./texts.ts";

/** The longest message that Discord takes. */
const MESSAGE_CHARS = 2000;

export const naviLine = (map: string, { x, y }: Cell): string => `/navi ${map} ${x}/${y}`;

/** A `/navi` line for each waypoint or, where that would not fit one message, for the first alone. */
export function ordersOf(lang: Lang, search: Search, { question, walks, plan }: Answer): string {
  const text = SEARCH_TEXTS[lang];
  const { map, searchers } = question;
  const write = (lines: (ahead: Cell[], done: number) => string[]): string => {
    const orders = walks.slice(0, searchers).map(({ cells, done }, index) => {
      const [name, ahead] = [search.nameOf(index), cells.slice(done + 1)];
      if (ahead.length === 0) return `${name}: ${text.nothingToWalk}`;
      return [`${name}: ${search.links[index]}`, ...lines(ahead, done)].join("\n");
    });
    return [text.ordersTitle(map, plan.source === "file"), ...orders].join("\n\n");
  };
  const whole = write((ahead, done) =>
    ahead.map((cell, index) => `${done + index + 1}. ${naviLine(map, cell)}`),
  );
  if (whole.length <= MESSAGE_CHARS) return whole;
  return write((ahead) => [
    ahead.map((cell, index) => (index === 0 ? naviLine(map, cell) : `${cell.x}/${cell.y}`)).join(" > "),
  ]);
}
