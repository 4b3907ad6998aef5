// The scenario that a first visit opens on, shaped by the options: never an empty form.
import {
  type Atlas,
  describeRules,
  Hunt,
  huntLimits,
  type MapSurvey,
  parseMembers,
  parseRules,
  type Rank,
  type RulesPatch,
} from "#engine/hunt/bingo_book.js";
import type { Lang } from "../../kit/language.ts";
import { parseWhole } from "../../kit/numbers.ts";
import type { Refusal } from "../../kit/refusal.ts";
import { refusalFrom } from "../../kit/refusal-from.ts";
import type { Options } from "../../shell/contract.ts";
import { choiceOption } from "../../shell/options.ts";
import { afterEvents } from "./ledger.ts";
import type { Unpacked } from "./snapshot.ts";
import { type HuntState, RANKS, SPEEDS, type Target } from "./state.ts";
import type { MendingAtlas } from "./terrain/mending-atlas.ts";
import { HUNT_TEXTS } from "./texts.ts";

/** Five in range, so that most rewards leave a remainder, and one a cell too far. */
const EXAMPLE_MEMBERS = "Ana 140,158; Beto 160,160; Caio 136,142; Duda 171,149; Eva 159,140; Gil 147,135";
const DEATH_CELL = { x: 150, y: 150 };
/** Bounds the search for a given spawn: with default rules even the rarest comes about once in 120 attempts. */
const MAX_ATTEMPTS_SEARCHED = 5000;

function splitTarget(
  rules: RulesPatch,
  rank: Rank | undefined,
  survey: MapSurvey | undefined,
  atlas: Atlas,
): Target {
  const chosen = rank ?? survey?.ranks[0] ?? "S";
  const { maps } = describeRules(rules).rules.ranks[chosen];
  const map = survey?.map ?? maps.findLast((name) => atlas.survey(name).baseWalkable) ?? maps[0] ?? "";
  return { rank: chosen, death: { map, ...DEATH_CELL } };
}

/** Runs a new hunt to its first spawn; given a rank or a map, to the first spawn that has them. */
export function runToSpawn(
  hunt: Hunt,
  atlas: MendingAtlas,
  state: HuntState,
  rank?: Rank,
  map?: string,
): HuntState {
  for (let attempts = 0; attempts < MAX_ATTEMPTS_SEARCHED; ) {
    const events = atlas.mending(() => hunt.advance(huntLimits().advanceMinutes, { stopAtSpawn: true }));
    const found = hunt.nukenin;
    if (!found || ((rank ?? found.rank) === found.rank && (map ?? found.place.map) === found.place.map))
      return afterEvents(state, events);
    hunt.defeat({ killer: state.killer });
    attempts += events.length;
  }
  throw noSuchNukenin(rank, map);
}

function noSuchNukenin(rank?: Rank, map?: string): Refusal {
  const wanted = [rank && `Rank ${rank}`, map].filter(Boolean).join(", ");
  return refusalFrom(HUNT_TEXTS, (text) => text.neverSpawns(wanted));
}

export function freshScenario(options: Options, lang: Lang, atlas: MendingAtlas): Unpacked {
  const rules = options.rules ? parseRules(options.rules) : {};
  const rank = options.rank ? choiceOption("rank", options.rank.replace(/^rank\s*/i, ""), RANKS) : undefined;
  const survey = options.map ? atlas.survey(options.map, rules) : undefined;
  const split = splitTarget(rules, rank, survey, atlas);
  const members = parseMembers(options.members ?? EXAMPLE_MEMBERS, split.death.map);
  const state: HuntState = {
    formation: { party: { name: HUNT_TEXTS[lang].exampleParty, members }, anchor: split.death },
    solo: false,
    killer: members[0]?.name ?? "",
    hunt: split,
    split,
    log: [],
    totals: [],
  };
  const showsHunt = options.view === "hunt" || options.view === "mural";
  if (showsHunt && survey && !survey.ranks.some((each) => each === (rank ?? each)))
    throw noSuchNukenin(rank, survey.map);
  const viewState = options.view === "maps" ? { maps: { rank, map: survey?.map } } : {};
  const hunt = new Hunt({ rules, ...(options.seed && { seed: parseWhole(options.seed) }) });
  try {
    hunt.setAtlas(atlas);
    const started = showsHunt
      ? runToSpawn(hunt, atlas, state, rank, survey?.map)
      : runToSpawn(hunt, atlas, state);
    const pace = { speed: SPEEDS.indexOf(60), auto: false, killMinutes: 20 };
    return { save: hunt.save(), state: started, pace, viewState };
  } finally {
    hunt.free();
  }
}
