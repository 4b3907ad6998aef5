// The part of a snapshot that holds each view's cells. Whatever follows from the rest is left out,
// to keep links short, and none of it depends on the terrain.
import type { Party, Place } from "#engine/hunt/bingo_book.js";
import { damaged } from "../../../../kit/shape.ts";
import { type Hunter, type HuntState, type Spot, spotOf } from "../state.ts";
import type { Snapshot } from "./shape.ts";

export type Cells = Pick<HuntState, "members" | "spawn" | "anchor" | "rankMaps">;

/** 1 mirrors the column about the spawn, 2 the row, and 3 both, as the edge of a map may. */
const MIRRORS = [0, 1, 2, 3];

export const packPlace = ({ map, x, y }: Place): unknown[] => [map, x, y];
const packOrigin = ({ map, example }: Spot): unknown => map ?? (example ? [example.x, example.y] : 0);
const packSpot = (spot: Spot): unknown[] => [spot.x, spot.y, packOrigin(spot)];
const isSame = (a: unknown[], b: unknown[]): boolean => JSON.stringify(a) === JSON.stringify(b);

function carried(formation: Spot, { anchor, spawn }: Pick<Cells, "anchor" | "spawn">, mirror: number): Spot {
  if (formation.map && formation.map !== anchor.map) return formation;
  const x = spawn.x + (formation.x - anchor.x) * (mirror & 1 ? -1 : 1);
  const y = spawn.y + (formation.y - anchor.y) * (mirror & 2 ? -1 : 1);
  return { x, y, ...(formation.example && { example: { x, y } }) };
}

export function packCells(state: HuntState): unknown {
  const packSpots = ({ split, hunt, formation }: Hunter): unknown[] => {
    const isListedAway = split.map !== undefined && split.map !== state.split.death.map;
    const mirror = MIRRORS.find((each) => isSame(packSpot(carried(formation, state, each)), packSpot(hunt)));
    return [
      isListedAway ? 0 : packOrigin(split),
      isSame(packSpot(formation), packSpot(split)) ? 0 : packSpot(formation),
      mirror ?? packSpot(hunt),
    ];
  };
  const [spawn, anchor] = [packPlace(state.spawn), packPlace(state.anchor)];
  return {
    spots: state.members.map(packSpots),
    ...(!isSame(spawn, packPlace(state.hunt.death)) && { spawn }),
    ...(!isSame(anchor, packPlace(state.split.death)) && { anchor }),
    ...(Object.keys(state.rankMaps).length > 0 && { maps: state.rankMaps }),
  };
}

export function unpackCells(given: Snapshot, party: Party, own: NonNullable<Snapshot["own"]>): Cells {
  const { spawn = given.hunt.death, anchor = given.split.death, spots, maps = {} } = own;
  if (given.stage !== "split") throw damaged("state.stage");
  if (spawn.map !== given.hunt.death.map) throw damaged("state.own.spawn");
  const members = party.members.map((member, id) => {
    const stored = spots[id];
    if (!stored) throw damaged("state.own.spots");
    const [origin, inFormation, inHunt] = stored;
    const listed = spotOf(member, given.split.death.map);
    const split = listed.map ? listed : { ...listed, ...origin, ...(origin.map && { map: member.map }) };
    const formation = inFormation === 0 ? split : inFormation;
    const hunt = typeof inHunt === "number" ? carried(formation, { anchor, spawn }, inHunt) : inHunt;
    return { id, name: member.name, online: member.online !== false, split, hunt, formation };
  });
  return { members, spawn, anchor, rankMaps: maps };
}
