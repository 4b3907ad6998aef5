// The engine's moves for the party, applied to the hunt's state.
import {
  type Atlas,
  formationAnchor,
  huntLimits,
  type Lineup,
  type Place,
  type RulesFacts,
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

/** The hunt's party as it stands becomes its formation. */
export function inFormation({ facts }: World, state: HuntState): HuntState {
  const chase = { party: partyOf(state, "hunt"), spawn: state.spawn, death: state.hunt.death };
  const anchor = formationAnchor(chase, facts.changes);
  return withSpots({ ...state, anchor }, "formation", ({ hunt }) => hunt);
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
