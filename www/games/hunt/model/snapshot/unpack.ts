// Reads a snapshot of any version. A first visit has none, so this loads on demand.

import { type Atlas, checkParty, Hunt, huntLimits, type Party, type Place } from "#engine/hunt/bingo_book.js";
import { damaged } from "../../../../kit/shape.ts";
import type { MapsPlace } from "../places.ts";
import { type HuntState, NO_RECORDS, RANKS } from "../state.ts";
import { firstCells, type Unpacked } from "./pack.ts";
import { readSnapshot, type Snapshot, storedParty } from "./shape.ts";
import { unpackCells } from "./spots.ts";

/** The log of a version 1 snapshot held no more. */
const FIRST_LOG_LIMIT = 200;

function recordsOf(given: Snapshot, party: Party): Pick<HuntState, keyof typeof NO_RECORDS> {
  const { log, kills, paid: payment } = given;
  const totals = given.totals.map((total) =>
    party.members.some(({ name }) => name === total.name) ? total : { ...total, former: true },
  );
  if (kills) return { log, totals, kills, payment, hasOlderKills: given.olderKills === true };
  const logged = { ...NO_RECORDS.kills };
  for (const { kind, rank } of log) if (kind === "defeat" && rank) logged[rank]++;
  const isCut = log.length >= FIRST_LOG_LIMIT || !log.some(({ kind }) => kind === "defeat");
  return { log, totals, kills: logged, payment, hasOlderKills: totals.length > 0 && isCut };
}

/** Refuses by name what would open and then stop the clock. Gives the cell of the latest spawn. */
function checkGame(given: Snapshot, save: string, atlas: Atlas): Place {
  const hunt = Hunt.restore(save);
  const { now, nukenin } = hunt;
  hunt.free();
  const limits = huntLimits();
  if (now > limits.clockMinutes - limits.advanceMinutes) throw damaged("state.game.now");
  if (given.clock[2] > limits.killMinutes) throw damaged("state.clock.2");
  if (given.paid && (nukenin || given.paid.at > now)) throw damaged("state.paid");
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

/** It is only where the reader was, so what is unsound is dropped with no word. */
function openMapOf(saved: unknown): MapsPlace | undefined {
  if (!saved) return undefined;
  const { map, rank } = saved as Record<string, unknown>;
  return { map: typeof map === "string" ? map : undefined, rank: RANKS.find((each) => each === rank) };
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
  const { maps, ...inputs } = given.views;
  return { save, state, pace: { speed, auto, killMinutes }, inputs, openMap: openMapOf(maps) };
}
