// What a line about the party does to the hunt's state.
import { type PartyLine, readPartyLines } from "#engine/hunt/bingo_book.js";
import type { World } from "../../model/formation.ts";
import type { HuntSession } from "../../model/session.ts";
import type { Hunter, HuntState, Stage } from "../../model/state.ts";
import { withDeathAt, withMemberAt } from "../party/editor.ts";
import { withNames } from "../party/roster.ts";

export const namesOf = ({ members }: HuntState): string[] => members.map(({ name }) => name);

export const readLines = ({ state, facts }: HuntSession, text: string): PartyLine[] =>
  readPartyLines(text, { known: namesOf(state), rules: facts.changes });

/** Throws if the place is off its map, or a newcomer does not fit in the party. */
export function withLine(world: World, state: HuntState, stage: Stage, line: PartyLine): HuntState {
  const { subject, name, map, x, y, rank } = line;
  const hasCell = x !== undefined && y !== undefined;
  if (subject === "target" && hasCell) return withDeathAt(world, state, stage, { map, x, y });
  if (rank && stage === "split") return { ...state, split: { ...state.split, rank } };
  if (name === undefined) return state;
  const joined = namesOf(state).includes(name) ? state : withNames(world, state, [...namesOf(state), name]);
  const index = namesOf(joined).indexOf(name);
  const member = joined.members[index] as Hunter;
  const marked = {
    ...joined,
    members: joined.members.with(index, { ...member, online: line.online !== false }),
  };
  const spot = member[stage];
  if (!hasCell && map === undefined) return marked;
  // Where nothing changes, a cell that the page chose stays the page's to move.
  if (x === spot.x && y === spot.y && map === spot.map) return marked;
  return withMemberAt(world, marked, stage, index, { x: x ?? spot.x, y: y ?? spot.y, map });
}
