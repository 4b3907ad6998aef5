// The hunt's state to a snapshot. A snapshot holds the cells themselves, so that every
// terrain shows the same payout.

import type { Atlas, Member, Party, Place } from "#engine/hunt/bingo_book.js";
import type { MapsPlace } from "../places.ts";
import {
  type HuntState,
  type Pace,
  type Payment,
  partyOf,
  type Spot,
  type Stage,
  spotOf,
  type Target,
} from "../state.ts";
import { type Cells, packCells, packPlace } from "./spots.ts";

export const VERSION = 3;

/** Each view's inputs as they are stored. `HuntSession.inputs` checks them when their view opens. */
export type PackedInputs = Readonly<Record<string, unknown>>;

export interface Unpacked {
  /** For `Hunt.restore`. */
  save: string;
  state: HuntState;
  pace: Pace;
  inputs: PackedInputs;
  openMap: MapsPlace | undefined;
}

const packTarget = ({ rank, death }: Target): unknown[] => [rank, ...packPlace(death)];

const packPayment = ({ at, receipt }: Payment): unknown[] =>
  receipt ? [at, receipt.map(({ name, certificates, zeny }) => [name, certificates, zeny])] : [at];

/** Whether version 1, which is shorter, would open with these very cells on any terrain. */
function fitsFirstVersion(state: HuntState, atlas: Atlas): boolean {
  const { map } = state.hunt.death;
  if (!atlas.size(map) || atlas.info(map).source === "file") return false;
  const cells = firstCells({ ...state, stage: "split" }, partyOf(state, "split"), state.hunt.death, atlas);
  return JSON.stringify(packCells({ ...state, ...cells })) === JSON.stringify(packCells(state));
}

export function pack(
  { save, state, pace, inputs, openMap }: Unpacked,
  withRecords: boolean,
  atlas: Atlas,
): unknown {
  const packMember = ({ name, map, x, y, online }: Member): unknown[] =>
    map === state.split.death.map && online ? [name, x, y] : [name, x, y, map, online];
  const { log, totals, kills, hasOlderKills, payment } = state;
  return {
    game: JSON.parse(save),
    hunt: packTarget(state.hunt),
    split: packTarget(state.split),
    stage: "split",
    party: state.partyName,
    members: partyOf(state, "split").members.map(packMember),
    killer: state.members.findIndex(({ name }) => name === state.killer),
    solo: state.solo,
    clock: [pace.speed, pace.auto, pace.killMinutes],
    views: { ...inputs, ...(openMap && { maps: openMap }) },
    ...((withRecords || !fitsFirstVersion(state, atlas)) && { version: VERSION, own: packCells(state) }),
    ...(payment && { version: VERSION, paid: packPayment(payment) }),
    ...(withRecords && { log, totals, kills, olderKills: hasOlderKills }),
  };
}

/** Version 1 held one formation, and each view showed it around its own target. */
export function firstCells(
  given: Record<Stage, Target> & { stage: Stage },
  party: Party,
  spawn: Place,
  atlas: Atlas,
): Cells {
  const anchor = given[given.stage].death;
  const spotsOn = (stage: Stage): Spot[] => {
    const { death } = given[stage];
    return atlas.travel({ party, anchor }, death).members.map((member) => spotOf(member, death.map));
  };
  const [hunt, split] = [spotsOn("hunt"), spotsOn("split")];
  const members = party.members.map((member, id) => ({
    id,
    name: member.name,
    online: member.online !== false,
    hunt: hunt[id] as Spot,
    split: split[id] as Spot,
    formation: spotOf(member, anchor.map),
  }));
  return { members, spawn, anchor, rankMaps: {} };
}
