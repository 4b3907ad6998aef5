// Every move that the page makes for the party: to each new spawn, off blocked cells, back into range.
import {
  type Atlas,
  type Member,
  type Place,
  type RulesFacts,
  splitReward,
} from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../kit/canvas/camera.ts";
import { type Hunter, type HuntState, partyOf, type Spot, type Stage, spotOf } from "./state.ts";

export interface World {
  atlas: Atlas;
  facts: RulesFacts;
}

/** Offsets in tenths of the range, inside it under either measure. */
const SPOTS = [
  [0, 7],
  [-7, 0],
  [7, -7],
  [-7, 7],
  [7, 7],
  [-7, -7],
  [7, 0],
  [0, -7],
  [-3, 3],
  [3, 3],
  [-3, -3],
  [3, -3],
] as const;

export const exampleAt = ({ x, y }: Cell): Spot => ({ x, y, example: { x, y } });

export function withSpots(
  state: HuntState,
  where: Stage | "formation",
  change: (member: Hunter, index: number) => Spot,
): HuntState {
  return {
    ...state,
    members: state.members.map((member, index) => ({ ...member, [where]: change(member, index) })),
  };
}

/** An example spot in range of `centre`, as far as can be from the cells that are `taken`. */
export function freeSpot({ atlas, facts }: World, centre: Place, taken: Cell[]): Spot {
  const along = (tenths: number): number => Math.trunc((tenths * facts.rules.share.range) / 10);
  const room = ({ x, y }: Cell): number =>
    Math.min(...[centre, ...taken].map((other) => Math.hypot(other.x - x, other.y - y)));
  const cells = SPOTS.map(([right, up]) =>
    atlas.clamp({ map: centre.map, x: centre.x + along(right), y: centre.y + along(up) }),
  );
  return exampleAt(cells.reduce((best, cell) => (room(cell) > room(best) ? cell : best)));
}

/** Takes example members off blocked cells, at the same distance from the Nukenin. */
export function onOpenGround(
  { atlas, facts }: World,
  state: HuntState,
  stage: Stage,
  only = (_member: Hunter): boolean => true,
): HuntState {
  const isMovable = (member: Hunter): boolean => member[stage].example !== undefined && only(member);
  const movable = state.members.filter(isMovable).map(({ name }) => name);
  if (movable.length === 0) return state;
  const wanted = withSpots(state, stage, (member) => ({
    ...member[stage],
    ...(only(member) && member[stage].example),
  }));
  const { members } = atlas.onOpenGround({
    party: partyOf(wanted, stage),
    movable,
    centre: state[stage].death,
    metric: facts.rules.share.metric,
  });
  return withSpots(state, stage, (member, index) => {
    const { x, y } = members[index] as Member;
    return { ...member[stage], x, y };
  });
}

/** The hunt's party, arrived at `state.spawn` in its formation. */
export function atSpawn(world: World, state: HuntState): HuntState {
  const { anchor, spawn } = state;
  const { members } = world.atlas.travel({ party: partyOf(state, "formation"), anchor }, spawn);
  const arrived = withSpots(state, "hunt", ({ formation }, index) => {
    const member = members[index] as Member;
    return formation.example ? exampleAt(member) : spotOf(member, spawn.map);
  });
  return onOpenGround(world, arrived, "hunt");
}

/**
 * The hunt's party as it stands becomes its formation: around the cell where the Nukenin dies if it
 * followed it there, and around the spawn if it stayed behind.
 */
export function inFormation({ facts }: World, state: HuntState): HuntState {
  const party = partyOf(state, "hunt");
  const paidAt = (death: Place): number =>
    splitReward({ ...state.hunt, death, party, killer: state.killer, rules: facts.changes }).shares.filter(
      ({ status }) => status === "paid",
    ).length;
  const { death } = state.hunt;
  const anchor = death !== state.spawn && paidAt(death) > paidAt(state.spawn) ? death : state.spawn;
  return withSpots({ ...state, anchor }, "formation", ({ hunt }) => hunt);
}

/** Gives each of `who` a new spot in range, on one stage. */
export function gathered(
  world: World,
  state: HuntState,
  stage: Stage,
  who: (member: Hunter) => boolean,
): HuntState {
  const taken = state.members.filter((member) => !who(member)).map((member) => member[stage]);
  const placed = withSpots(state, stage, (member) => {
    if (!who(member)) return member[stage];
    const spot = freeSpot(world, state[stage].death, taken);
    taken.push(spot);
    return spot;
  });
  return onOpenGround(world, placed, stage, who);
}
