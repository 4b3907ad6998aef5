// What a line in the position field means: whom it moves, to which cell, and how sure its map is.
import { findMap, parsePlace } from "#engine/hunt/bingo_book.js";
import { problemsOf } from "../../../../kit/problems.ts";
import type { HuntSession } from "../../model/session.ts";
import type { GivenPlace, Selection } from "./editor.ts";

export interface TypedMove {
  /** Whom the line names, if anybody. */
  who: Selection | undefined;
  place: GivenPlace;
  /** The hunt's map that `place.map` seems to misspell. */
  suggestion?: string | undefined;
  /** A word before the cell that is neither a name nor a known map. */
  ignored?: string;
}

/** What players call the Nukenin when they give its place. */
export const TARGET_NAMES = ["nukenin", "alvo", "target"];

/** Without case, accents or punctuation, and with a space on each side of every word. */
export const plainWords = (text: string): string =>
  ` ${text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[\s:,=()[\]]+/g, " ")
    .trim()} `;

const isKnownMap = ({ facts, maps, state }: HuntSession, map: string): boolean =>
  facts.maps.includes(map) ||
  map === state.split.death.map ||
  state.members.some(({ hunt, split }) => hunt.map === map || split.map === map) ||
  maps.isReal(map);

/** A map with another number is another map, not a slip: prt_fild05 exists, though no Nukenin goes there. */
export function mapMeant(session: HuntSession, map: string): string | undefined {
  if (isKnownMap(session, map)) return undefined;
  let near: string | undefined;
  try {
    near = findMap(map, session.facts.changes);
  } catch (error) {
    near = problemsOf(error)?.[0]?.details.suggestion;
  }
  const numberOf = (name: string): number => Number(/\d*$/.exec(name)?.[0] || -1);
  return near !== undefined && numberOf(near) === numberOf(map) ? near : undefined;
}

function whoIn({ state }: HuntSession, typed: string): { who: Selection; name: string } | undefined {
  const line = plainWords(typed.replace(/^\s*\[[\d:]+\]/, ""));
  const names = [
    ...state.members.map(({ name }, who) => ({ who, name: plainWords(name) })),
    ...TARGET_NAMES.map((name) => ({ who: "nukenin" as const, name: plainWords(name) })),
  ];
  // Two numbers must follow, or a member called "153" would take every cell of that column.
  const named = names.filter(({ name }) => line.startsWith(name) && /\d\D+\d/.test(line.slice(name.length)));
  // In `Ana: alvo em 153,150`, Ana only tells where the Nukenin is.
  const [best] = named.sort((a, b) => b.name.length - a.name.length);
  const rest = line.slice((best?.name.length ?? 1) - 1);
  const aboutTarget = TARGET_NAMES.find((name) => rest.includes(` ${name} `));
  return aboutTarget ? { who: "nukenin", name: plainWords(aboutTarget) } : best;
}

export function readMove(session: HuntSession, typed: string): TypedMove {
  const { map, x, y, doubtful } = parsePlace(typed);
  const { who, name = "" } = whoIn(session, typed) ?? {};
  if (map === undefined || name.includes(plainWords(map))) return { who, place: { x, y } };
  const suggestion = !doubtful || /\d$/.test(map) ? mapMeant(session, map) : undefined;
  if (!doubtful || suggestion || isKnownMap(session, map)) return { who, place: { map, x, y }, suggestion };
  return { who, place: { x, y }, ignored: map };
}
