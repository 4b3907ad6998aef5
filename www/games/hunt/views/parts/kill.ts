// The kill that `payout` opens on: a scenario's, or one made from the options.
import * as v from "valibot";
import { type KillInput, type Member, type Party, parseMembers } from "#engine/odds/bingo_book.js";
import type { Lang } from "../../../../kit/language.ts";
import { checked, listOf, shortText, whole } from "../../../../kit/shape.ts";
import type { Options } from "../../../../shell/contract.ts";
import { RANKS } from "../../state.ts";
import { rulesOption, type Setup } from "./part.ts";
import { rankOption } from "./rank-option.ts";
import { PART_TEXTS } from "./texts.ts";

export interface Kill extends Pick<KillInput, "rank" | "death" | "killer"> {
  party: Party;
  solo: boolean;
}

/** Three share the reward, and one is a cell too far. */
const EXAMPLE_MEMBERS = "Ana 139,161; Beto 160,162; Caio 138,140; Duda 171,145";
const DEATH_CELL = { x: 150, y: 150 };

export function killFromOptions({ facts, options }: Setup, lang: Lang): Kill {
  const { ranks } = facts.rules;
  const [named] = options.map ? parseMembers("- 0,0", options.map) : [];
  const rank =
    rankOption(options) ?? RANKS.find((each) => ranks[each].maps.includes(named?.map ?? "")) ?? "S";
  const map = named?.map ?? ranks[rank].maps.at(-1) ?? "";
  const members = parseMembers(options.members ?? EXAMPLE_MEMBERS, map);
  const party = { name: PART_TEXTS[lang].partyName, members };
  return { rank, death: { map, ...DEATH_CELL }, killer: members[0]?.name ?? "", party, solo: false };
}

export function optionsOf({ rank, death, party }: Kill, { facts }: Setup): Options {
  const typed = ({ name, x, y, map, online }: Member): string =>
    [name, `${x},${y}`, map !== death.map && map, online === false && "offline"].filter(Boolean).join(" ");
  return { rank, map: death.map, members: party.members.map(typed).join("; "), ...rulesOption(facts) };
}

const target = v.tuple([v.picklist(RANKS), shortText(), whole(0), whole(0)]);
const SAVED = v.object({
  hunt: target,
  split: target,
  stage: v.picklist(["hunt", "split"]),
  party: shortText(),
  members: listOf(
    v.tuple([shortText(), whole(0), whole(0), v.optional(shortText()), v.optional(v.boolean())]),
    12,
  ),
  killer: whole(0),
  solo: v.boolean(),
});

export function killInSnapshot(saved: unknown): Kill {
  const given = checked(SAVED, saved, "state");
  const [rank, deathMap, x, y] = given[given.stage];
  const members = given.members.map(([name, x, y, map = deathMap, online = true]) => ({
    name,
    x,
    y,
    map,
    online,
  }));
  const killer = members[given.killer]?.name ?? "";
  return {
    rank,
    death: { map: deathMap, x, y },
    killer,
    party: { name: given.party, members },
    solo: given.solo,
  };
}

export function snapshotWith(saved: unknown, { rank, death, party }: Kill): unknown {
  const members = party.members.map(({ name, x, y, map, online }) => [name, x, y, map, online !== false]);
  return { ...(saved as object), split: [rank, death.map, death.x, death.y], stage: "split", members };
}
