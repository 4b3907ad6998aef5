// The party as a list of lines, and back.
import { type Member, parseMembers } from "#engine/hunt/bingo_book.js";
import { inFormation } from "../../model/formation.ts";
import type { HuntSession } from "../../model/session.ts";
import type { HuntState } from "../../model/state.ts";
import { type GivenPlace, withDeathAt, withMemberAt } from "./editor.ts";
import { withNames } from "./roster.ts";
import { plainWords, TARGET_NAMES } from "./typed-place.ts";

/** Stands for "no map given" on the way through the engine. */
const NO_MAP = "-";

const placeOf = ({ map, x, y }: Member): GivenPlace => ({ x, y, ...(map !== NO_MAP && { map }) });

export function listOf({ state, stage }: HuntSession): string {
  const lines = state.members.map(({ name, online, [stage]: { x, y, map } }) =>
    [name, `${x},${y}`, map, !online && "offline"].filter(Boolean).join(" "),
  );
  return lines.join("\n");
}

/** The state that `list` would give. Throws whatever is wrong with it. */
export function withList({ world, state, stage }: HuntSession, list: string): HuntState {
  if (!/\d[\s,/:xy=]+\d/i.test(list)) {
    const names = list.split(/[,;\n]/).map((name) => name.trim());
    return withNames(world, state, names.filter(Boolean));
  }
  // A member who is called so keeps the name.
  const targetNames = TARGET_NAMES.filter((word) =>
    state.members.every(({ name }) => name.toLowerCase() !== word),
  );
  const isTarget = (line: string): boolean =>
    targetNames.some((name) => plainWords(line).startsWith(` ${name} `) && isOnlyName(line, name));
  const lines = list.split(/(?<=[;\n])/);
  // Read apart, so that a full party and its Nukenin are not one too many.
  const target = lines.findLast(isTarget);
  const members = parseMembers(lines.filter((line) => line !== target).join(""), NO_MAP);
  let next = withNames(
    world,
    target ? withDeathAt(world, state, stage, placeOf(parseMembers(target, NO_MAP)[0] as Member)) : state,
    members.map(({ name }) => name),
  );
  for (const [index, member] of members.entries())
    next = withMemberAt(world, next, stage, index, placeOf(member));
  const withStates = next.members.map((member, index) => ({
    ...member,
    online: members[index]?.online !== false,
  }));
  next = { ...next, members: withStates };
  return stage === "hunt" ? inFormation(world, next) : next;
}

function isOnlyName(line: string, name: string): boolean {
  const [first, second] = parseMembers(line, NO_MAP);
  return !second && first?.name.toLowerCase() === name;
}
