// The hunt's state to a snapshot and back. A snapshot holds the cells themselves, so that every
// terrain shows the same payout.
import {
  type Atlas,
  checkParty,
  Hunt,
  huntLimits,
  type Member,
  type Party,
  type Place,
} from "#engine/hunt/bingo_book.js";
import { damaged } from "../../kit/shape.ts";
import { readSnapshot, type Snapshot, storedParty, VERSION } from "./snapshot-shape.ts";
import { type Cells, packCells, packPlace, unpackCells } from "./snapshot-spots.ts";
import {
  type HuntState,
  NO_RECORDS,
  type Pace,
  partyOf,
  type Spot,
  type Stage,
  spotOf,
  type Target,
} from "./state.ts";

export interface Unpacked {
  /** For `Hunt.restore`. */
  save: string;
  state: HuntState;
  pace: Pace;
  viewState: Record<string, unknown>;
}

/** The log of a version 1 snapshot held no more. */
const FIRST_LOG_LIMIT = 200;

const packTarget = ({ rank, death }: Target): unknown[] => [rank, ...packPlace(death)];

/** Whether version 1, which is shorter, would open with these very cells on any terrain. */
function fitsFirstVersion(state: HuntState, atlas: Atlas): boolean {
  const { map } = state.hunt.death;
  if (!atlas.size(map) || atlas.info(map).source === "file") return false;
  const cells = firstCells({ ...state, stage: "split" }, partyOf(state, "split"), state.hunt.death, atlas);
  return JSON.stringify(packCells({ ...state, ...cells })) === JSON.stringify(packCells(state));
}

export function pack(
  { save, state, pace, viewState }: Unpacked,
  withRecords: boolean,
  atlas: Atlas,
): unknown {
  const packMember = ({ name, map, x, y, online }: Member): unknown[] =>
    map === state.split.death.map && online ? [name, x, y] : [name, x, y, map, online];
  const { log, totals, kills, hasOlderKills } = state;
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
    views: viewState,
    ...((withRecords || !fitsFirstVersion(state, atlas)) && { version: VERSION, own: packCells(state) }),
    ...(withRecords && { log, totals, kills, olderKills: hasOlderKills }),
  };
}

/** Version 1 held one formation, and each view showed it around its own target. */
function firstCells(given: Pick<Snapshot, Stage | "stage">, party: Party, spawn: Place, atlas: Atlas): Cells {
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

function recordsOf(given: Snapshot, party: Party): Pick<HuntState, keyof typeof NO_RECORDS> {
  const { log, kills } = given;
  const totals = given.totals.map((total) =>
    party.members.some(({ name }) => name === total.name) ? total : { ...total, former: true },
  );
  if (kills) return { log, totals, kills, hasOlderKills: given.olderKills === true };
  const logged = { ...NO_RECORDS.kills };
  for (const { kind, rank } of log) if (kind === "defeat" && rank) logged[rank]++;
  const isCut = log.length >= FIRST_LOG_LIMIT || !log.some(({ kind }) => kind === "defeat");
  return { log, totals, kills: logged, hasOlderKills: totals.length > 0 && isCut };
}

/** Refuses by name what would open and then stop the clock. Gives the cell of the latest spawn. */
function checkGame(given: Snapshot, save: string, atlas: Atlas): Place {
  const hunt = Hunt.restore(save);
  const { now, nukenin } = hunt;
  hunt.free();
  const limits = huntLimits();
  if (now > limits.clockMinutes - limits.advanceMinutes) throw damaged("state.game.now");
  if (given.clock[2] > limits.killMinutes) throw damaged("state.clock.2");
  const { rank, death } = given.hunt;
  if (!nukenin) return death;
  const [width, height] = atlas.size(death.map) ?? [Infinity, Infinity];
  const hasMoved = death.x !== nukenin.place.x || death.y !== nukenin.place.y;
  const isOffMap = hasMoved && (death.x >= width || death.y >= height);
  if (rank !== nukenin.rank || death.map !== nukenin.place.map || isOffMap) throw damaged("state.hunt");
  return nukenin.place;
}

/** The engine judges every name and place that the state would hand it later. */
function checkCells(state: HuntState): void {
  const parts = {
    hunt: state.hunt.death,
    split: state.split.death,
    "own.spawn": state.spawn,
    "own.anchor": state.anchor,
  };
  const spots = state.members.flatMap(({ hunt, split, formation }) => [hunt, split, formation]);
  const places: [string, Place][] = [
    ...Object.entries(parts),
    ...Object.values(state.rankMaps).map((map): [string, Place] => ["own.maps", { map, x: 0, y: 0 }]),
    ...spots
      .flatMap((spot) => [spot, { ...spot, ...spot.example }])
      .map(({ map = "any", x, y }): [string, Place] => ["own.spots", { map, x, y }]),
  ];
  for (const [path, place] of places) {
    try {
      checkParty({ name: path, members: [{ name: path, ...place }] });
    } catch {
      throw damaged(`state.${path}`);
    }
  }
}

export function unpack(saved: unknown, atlas: Atlas): Unpacked {
  const given = readSnapshot(saved);
  const party = checkParty(storedParty(given));
  const killer = party.members[given.killer]?.name;
  if (killer === undefined) throw damaged("state.killer");
  const save = JSON.stringify(given.game);
  const spawn = checkGame(given, save, atlas);
  const cells = given.own ? unpackCells(given, party, given.own) : firstCells(given, party, spawn, atlas);
  const { hunt, split, solo } = given;
  const state = { ...cells, ...recordsOf(given, party), partyName: party.name, hunt, split, killer, solo };
  checkCells(state);
  const [speed, auto, killMinutes] = given.clock;
  return { save, state, pace: { speed, auto, killMinutes }, viewState: given.views };
}
