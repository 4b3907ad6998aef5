// The kill that `payout` opens on: a scenario's, or one made from the options.

import type { Lang } from "../../../../kit/language.ts";
import type { Options } from "../../../../shell/contract.ts";
import { readSnapshot, storedParty } from "../../model/snapshot/shape.ts";
import { RANKS } from "../../model/state.ts";
import type { KillInput, Member, Party } from "./engine.ts";
import { rankOption, type Setup } from "./explainer.ts";
import { PART_TEXTS } from "./texts.ts";

export interface Kill extends Pick<KillInput, "rank" | "death" | "killer"> {
  party: Party;
  solo: boolean;
}

/** Three share the reward, and one is a cell too far. */
const EXAMPLE_MEMBERS = "Ana 139,161; Beto 160,162; Caio 138,140; Duda 171,145";
const DEATH_CELL = { x: 150, y: 150 };

export function killFromOptions({ engine, facts, options }: Setup, lang: Lang): Kill {
  const { ranks } = facts.rules;
  const [named] = options.map ? engine.parseMembers("- 0,0", options.map) : [];
  const rank =
    rankOption(options) ?? RANKS.find((each) => ranks[each].maps.includes(named?.map ?? "")) ?? "S";
  const map = named?.map ?? ranks[rank].maps.at(-1) ?? "";
  const members = engine.parseMembers(options.members ?? EXAMPLE_MEMBERS, map);
  const party = { name: PART_TEXTS[lang].partyName, members };
  return { rank, death: { map, ...DEATH_CELL }, killer: members[0]?.name ?? "", party, solo: false };
}

export function optionsOf({ rank, death, party }: Kill): Options {
  const typed = ({ name, x, y, map, online }: Member): string =>
    [name, `${x},${y}`, map !== death.map && map, online === false && "offline"].filter(Boolean).join(" ");
  return { rank, map: death.map, members: party.members.map(typed).join("; ") };
}

export function killInSnapshot(saved: unknown): Kill {
  const given = readSnapshot(saved);
  const party = storedParty(given);
  return { ...given[given.stage], party, killer: party.members[given.killer]?.name ?? "", solo: given.solo };
}

/** `saved`, which `killInSnapshot` has read, with its members where they now stand. */
export function snapshotWith(saved: unknown, { rank, death, party }: Kill): unknown {
  const members = party.members.map(({ name, x, y, map, online }) => [name, x, y, map, online !== false]);
  const { own } = saved as { own?: { spots: unknown[][] } };
  // These cells are the reader's choice now, so the page may not move them as it does its examples.
  const spots = own?.spots.map(([origin, ...rest]) => [Array.isArray(origin) ? 0 : origin, ...rest]);
  const split = [rank, death.map, death.x, death.y];
  return { ...(saved as object), split, stage: "split", members, ...(own && { own: { ...own, spots } }) };
}
