// The scenario that a first visit opens on, shaped by the options: never an empty form.
import {
  type Atlas,
  describeRules,
  Hunt,
  huntLimits,
  type MapSurvey,
  parseMembers,
  type Rank,
  type RulesPatch,
} from "#engine/hunt/bingo_book.js";
import type { Lang } from "../../../kit/language.ts";
import { parseWhole } from "../../../kit/numbers.ts";
import type { Refusal } from "../../../kit/refusal.ts";
import { refusalFrom } from "../../../kit/refusal.ts";
import type { Options } from "../../../shell/contract.ts";
import { choiceOption } from "../../../shell/options.ts";
import { exampleAt, onOpenGround, type World } from "./formation.ts";
import { afterEvents } from "./ledger.ts";
import type { Unpacked } from "./snapshot/pack.ts";
import { type HuntState, NO_RECORDS, RANKS, SPEEDS, spotOf, type Target } from "./state.ts";
import { HUNT_TEXTS } from "./texts.ts";

/** Five in range, so that most rewards leave a remainder, and one a cell too far. */
export const EXAMPLE_MEMBERS =
  "Ana 140,158; Beto 160,160; Caio 136,142; Duda 171,149; Eva 159,140; Gil 147,135";
const DEATH_CELL = { x: 150, y: 150 };
/** Bounds the search for a given spawn: with default rules even the rarest comes about once in 120 attempts. */
const MAX_ATTEMPTS_SEARCHED = 5000;

/** Whether the party is still the example's invented people, in any order and on any cells. */
export function isExampleParty({ members }: Pick<HuntState, "members">): boolean {
  const invented = parseMembers(EXAMPLE_MEMBERS, "any").map(({ name }) => name);
  return members.every(({ name }) => invented.includes(name));
}

function splitTarget(
  rules: RulesPatch,
  rank: Rank | undefined,
  survey: MapSurvey | undefined,
  atlas: Atlas,
): Target {
  const chosen = rank ?? survey?.ranks[0] ?? "S";
  const { maps } = describeRules(rules).rules.ranks[chosen];
  const map = survey?.map ?? maps.findLast((name) => atlas.survey(name).baseWalkable) ?? maps[0] ?? "";
  return { rank: chosen, death: atlas.clamp({ map, ...DEATH_CELL }) };
}

/** Runs a new hunt to its first spawn; given a rank or a map, to the first spawn that has them. */
export function runToSpawn(hunt: Hunt, world: World, state: HuntState, rank?: Rank, map?: string): HuntState {
  for (let attempts = 0; attempts < MAX_ATTEMPTS_SEARCHED; ) {
    const events = hunt.advance(huntLimits().advanceMinutes, { stopAtSpawn: true });
    const found = hunt.nukenin;
    if (!found || ((rank ?? found.rank) === found.rank && (map ?? found.place.map) === found.place.map))
      return afterEvents(world, state, events);
    hunt.defeat({ killer: state.killer });
    attempts += events.length;
  }
  throw noSuchNukenin(rank, map);
}

function noSuchNukenin(rank?: Rank, map?: string): Refusal {
  const wanted = [rank && `Rank ${rank}`, map].filter(Boolean).join(", ");
  return refusalFrom(HUNT_TEXTS, (text) => text.neverSpawns(wanted));
}

export function freshScenario(options: Options, rules: RulesPatch, lang: Lang, atlas: Atlas): Unpacked {
  const rank = options.rank ? choiceOption("rank", options.rank.replace(/^rank\s*/i, ""), RANKS) : undefined;
  const survey = options.map ? atlas.survey(options.map, rules) : undefined;
  const split = splitTarget(rules, rank, survey, atlas);
  const world = { atlas, facts: describeRules(rules) };
  const { death } = split;
  const members = parseMembers(options.members ?? EXAMPLE_MEMBERS, death.map).map((member, id) => {
    const spot = options.members ? spotOf(member, death.map) : exampleAt(member);
    return {
      id,
      name: member.name,
      online: member.online !== false,
      split: spot,
      hunt: spot,
      formation: spot,
    };
  });
  const state: HuntState = {
    ...NO_RECORDS,
    partyName: HUNT_TEXTS[lang].exampleParty,
    members,
    solo: false,
    killer: members[0]?.name ?? "",
    hunt: split,
    spawn: death,
    anchor: death,
    split,
    rankMaps: {},
  };
  const showsHunt = options.view === "hunt" || options.view === "mural";
  if (showsHunt && survey && !survey.ranks.some((each) => each === (rank ?? each)))
    throw noSuchNukenin(rank, survey.map);
  const openMap = options.view === "maps" ? { rank, map: survey?.map } : undefined;
  const counter = options.pity ? { pity: parseWhole(options.pity) } : undefined;
  const inputs = counter ? { odds: { version: 2, ...counter } } : {};
  const hunt = new Hunt({ rules, ...counter, ...(options.seed && { seed: parseWhole(options.seed) }) });
  try {
    hunt.setAtlas(atlas);
    const started = showsHunt
      ? runToSpawn(hunt, world, state, rank, survey?.map)
      : runToSpawn(hunt, world, state);
    const pace = { speed: SPEEDS.indexOf(10), auto: true, killMinutes: 20 };
    return { save: hunt.save(), state: onOpenGround(world, started, "split"), pace, inputs, openMap };
  } finally {
    hunt.free();
  }
}
