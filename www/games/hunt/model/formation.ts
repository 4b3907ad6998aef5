// The engine's moves for the party, applied to the hunt's state.
import {
  type Atlas,
  formationAnchor,
  huntLimits,
  type Lineup,
  type Place,
  type RulesFacts,
  splitReward,
} from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../kit/canvas/camera.ts";
import { type Hunter, type HuntState, partyOf, type Spot, type Stage } from "./state.ts";

export interface World {
  atlas: Atlas;
  facts: RulesFacts;
}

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

const lineupOf = (state: HuntState, where: Stage | "formation"): Lineup => ({
  centre: where === "formation" ? state.anchor : state[where].death,
  spots: state.members.map((member) => member[where]),
});

const withLineup = (state: HuntState, stage: Stage, { spots }: Lineup): HuntState =>
  withSpots(state, stage, (_, index) => spots[index] as Spot);

/** An example spot in range of `centre`, as far as can be from the cells that are `taken`. */
export function freeSpot({ atlas, facts }: World, centre: Place, taken: Cell[]): Spot {
  // A party that is too large is left for `checkParty`, which tells its whole size.
  return atlas.freeSpot({ centre, spots: taken.slice(0, huntLimits().members) }, facts.changes);
}

/** Takes example members off blocked cells, at the same distance from the Nukenin. */
export function onOpenGround({ atlas, facts }: World, state: HuntState, stage: Stage): HuntState {
  const everybody = [...state.members.keys()];
  return withLineup(state, stage, atlas.settle(lineupOf(state, stage), everybody, facts.changes));
}

/** The hunt's party, arrived at `state.spawn` in its formation. */
export function atSpawn({ atlas, facts }: World, state: HuntState): HuntState {
  return withLineup(state, "hunt", atlas.arrive(lineupOf(state, "formation"), state.spawn, facts.changes));
}

/** Whoever is on the anchor's map travels. So it takes this name while somebody was left on the real one. */
const NO_MAP = "formation";

/** Left on the map where the Nukenin then spawned, and not brought into range since. */
function staysBehind({ facts }: World, state: HuntState, { name, formation, hunt }: Hunter): boolean {
  const { map } = state.hunt.death;
  if (formation.map !== map || state.anchor.map === map || (hunt.map ?? map) !== map) return false;
  if (hunt.x === formation.x && hunt.y === formation.y) return true;
  const party = { name, members: [{ name, map, x: hunt.x, y: hunt.y }] };
  return (
    splitReward({ ...state.hunt, killer: name, party, rules: facts.changes }).shares[0]?.status !== "paid"
  );
}

/** The hunt's party as it stands becomes its formation. */
export function inFormation(world: World, state: HuntState): HuntState {
  const chase = { party: partyOf(state, "hunt"), spawn: state.spawn, death: state.hunt.death };
  const anchor = formationAnchor(chase, world.facts.changes);
  const staying = state.members.filter((member) => staysBehind(world, state, member));
  if (staying.length === 0) return withSpots({ ...state, anchor }, "formation", ({ hunt }) => hunt);
  return withSpots({ ...state, anchor: { ...anchor, map: NO_MAP } }, "formation", (member) => {
    const { map, ...travelling } = member.hunt;
    if (staying.includes(member)) return { x: travelling.x, y: travelling.y, map: anchor.map };
    return map === anchor.map ? travelling : member.hunt;
  });
}

/** Gives each of `who` a new spot in range, on one stage. */
export function gathered(
  { atlas, facts }: World,
  state: HuntState,
  stage: Stage,
  who: (member: Hunter) => boolean,
): HuntState {
  const called = state.members.flatMap((member, index) => (who(member) ? index : []));
  return withLineup(state, stage, atlas.gather(lineupOf(state, stage), called, facts.changes));
}
