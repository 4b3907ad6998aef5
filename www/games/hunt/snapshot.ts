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
import {
  type Hunter,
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

type Cells = Pick<HuntState, "members" | "spawn" | "anchor" | "rankMaps">;

/** The log of a version 1 snapshot held no more. */
const FIRST_LOG_LIMIT = 200;

const packPlace = ({ map, x, y }: Place): unknown[] => [map, x, y];
const packTarget = ({ rank, death }: Target): unknown[] => [rank, ...packPlace(death)];
const packOrigin = ({ map, example }: Spot): unknown => map ?? (example ? [example.x, example.y] : 0);
const packSpot = (spot: Spot): unknown[] => [spot.x, spot.y, packOrigin(spot)];

function packSpots({ split, hunt, formation }: Hunter): unknown[] {
  const [inHunt, inFormation] = [packSpot(hunt), packSpot(formation)];
  return [packOrigin(split), inHunt, ...(`${inHunt}` === `${inFormation}` ? [] : [inFormation])];
}

export function pack({ save, state, pace, viewState }: Unpacked, withRecords: boolean): unknown {
  const packMember = ({ name, map, x, y, online }: Member): unknown[] =>
    map === state.split.death.map && online ? [name, x, y] : [name, x, y, map, online];
  const { log, totals, kills, hasOlderKills } = state;
  return {
    version: VERSION,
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
    own: {
      spawn: packPlace(state.spawn),
      anchor: packPlace(state.anchor),
      spots: state.members.map(packSpots),
      maps: state.rankMaps,
    },
    ...(withRecords && { log, totals, kills, olderKills: hasOlderKills }),
  };
}

/** Version 1 held one formation, and each view showed it around its own target. */
function firstCells(given: Snapshot, party: Party, spawn: Place, atlas: Atlas): Cells {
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

function ownCells(
  given: Snapshot,
  party: Party,
  { spawn, anchor, spots, maps }: NonNullable<Snapshot["own"]>,
): Cells {
  if (given.stage !== "split") throw damaged("state.stage");
  if (spawn.map !== given.hunt.death.map) throw damaged("state.own.spawn");
  const members = party.members.map((member, id) => {
    const own = spots[id];
    if (!own) throw damaged("state.own.spots");
    const [origin, hunt, formation = hunt] = own;
    const listed = spotOf(member, given.split.death.map);
    const split = listed.map ? listed : { ...listed, ...origin, ...(origin.map && { map: member.map }) };
    return { id, name: member.name, online: member.online !== false, split, hunt, formation };
  });
  return { members, spawn, anchor, rankMaps: maps };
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
  const cells = given.own ? ownCells(given, party, given.own) : firstCells(given, party, spawn, atlas);
  const { hunt, split, solo } = given;
  const state = { ...cells, ...recordsOf(given, party), partyName: party.name, hunt, split, killer, solo };
  checkCells(state);
  const [speed, auto, killMinutes] = given.clock;
  return { save, state, pace: { speed, auto, killMinutes }, viewState: given.views };
}
