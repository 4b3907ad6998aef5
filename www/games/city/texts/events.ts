// Puts the engine's events into words. Every number here is the engine's; none is worked out.
import { formatCount } from "../../../kit/format.ts";
import type { CityEvent, CityGroupHit, CityPlayerHit, CityPlayerReward, CityTeamAttack } from "../engine.ts";
import type { City } from "../session.ts";
import { fighterName, groupName, listed, num, playerName, techniqueName } from "./names.ts";

export interface Told {
  title: string;
  sums: string[];
  effects: string[];
}

type EventOf<Kind> = Extract<CityEvent, { kind: Kind }>;

/** "Cell Jr." already ends in a full stop. */
const sentence = (text: string): string => (text.endsWith(".") ? text : `${text}.`);

/** "12 × 2 = 24" and "7 ÷ 2 = 3 ki cada". */
export function teamSums(
  city: City,
  technique: { attack: number; ki: number },
  attackers: number,
  team: CityTeamAttack,
): string[] {
  if (attackers === 1) return [`${num(city, team.kiEach)} ki`];
  return [
    `${num(city, technique.attack)} × ${attackers} = ${num(city, team.attack)}`,
    `${num(city, technique.ki)} ÷ ${attackers} = ${num(city, team.kiEach)} ${city.t.kiEach}`,
  ];
}

/** "24 + 50 ATK − 30 DEF = 44". An arrow where the damage may have stopped at 0. */
export function damageSum(
  city: City,
  terms: { technique?: number; stat?: number; defense: number; damage: number },
): string {
  const { technique, stat, defense, damage } = terms;
  const attack = [
    technique !== undefined && num(city, technique),
    stat !== undefined && `${num(city, stat)} ATK`,
  ];
  return `${attack.filter(Boolean).join(" + ")} − ${num(city, defense)} DEF ${damage > 0 ? "=" : "→"} ${num(city, damage)}`;
}

const gains = (city: City, rewards: CityPlayerReward[]): string[] =>
  rewards.map(
    ({ player, reward }) =>
      `${playerName(city, player)}: +${num(city, reward.exp)} EXP, +${num(city, reward.sp)} SP.`,
  );

function tellBlow(city: City, event: EventOf<"blow">): Told {
  const { t, setup, host } = city;
  const name = groupName(city, event.group);
  const title = t.strikes(playerName(city, event.player), name);
  if (event.dodged) return { title, sums: [], effects: [t.wasDodged] };
  const { level = 0, hp = 0 } = setup.enemies[event.group] ?? {};
  const ownLevel = setup.players[event.player]?.level ?? 0;
  const equals = Number.isInteger(event.damage) ? "=" : "≈";
  const sums = [
    t.levels(num(city, ownLevel), num(city, level), formatCount(host.lang, event.blows, ...t.blows)),
    `${num(city, hp)} HP ÷ ${event.blows} ${equals} ${num(city, event.damage)}`,
  ];
  const effect = event.hpLeft > 0 ? t.leftWith(name, num(city, event.hpLeft)) : sentence(t.falls("1", name));
  return { title, sums, effects: [effect, ...gains(city, event.rewards)] };
}

function groupEffects(city: City, hit: CityGroupHit): string[] {
  const { t } = city;
  const name = groupName(city, hit.group);
  if (hit.damage === 0) return [t.unhurt(name)];
  const survivors = hit.targets > 1 ? t.eachLeftWith : t.leftWith;
  return [
    ...(hit.kills > 0 ? [sentence(t.falls(num(city, hit.kills), name))] : []),
    ...(hit.hpLeft > 0 ? [survivors(name, num(city, hit.hpLeft))] : []),
    ...(hit.lowestHp < hit.hpLeft ? [t.oneLeftWith(num(city, hit.lowestHp))] : []),
  ];
}

function tellTechnique(city: City, event: EventOf<"technique">): Told {
  const { t } = city;
  const { technique, attackers, team, hits } = event;
  const [leader = "", ...allies] = attackers.map((player) => playerName(city, player));
  const name = techniqueName(city, technique);
  const together = listed(city, allies);
  const sumOf = ({ group, defense, damage }: CityGroupHit): string =>
    (hits.length > 1 ? `${groupName(city, group)}: ` : "") +
    damageSum(city, { technique: team.attack, stat: event.leaderAttack, defense, damage });
  const fizzles = technique.reach === "explosion" && allies.length === 0;
  return {
    title: allies.length > 0 ? t.leads(leader, name, together) : t.uses(leader, name),
    sums: [...teamSums(city, technique, attackers.length, team), ...hits.map(sumOf)],
    effects: [
      ...(event.dodged ? [t.wasDodged] : hits.flatMap((hit) => groupEffects(city, hit))),
      ...(event.throwsBack ? [t.throwsBack] : []),
      ...(fizzles ? [t.throwsNobody] : []),
      ...gains(city, event.rewards),
    ],
  };
}

function tellNpcs(city: City, { group, technique, ownAttack, hits }: EventOf<"npcs">): Told {
  const { t, host } = city;
  const sumOf = (hit: CityPlayerHit): string[] => {
    const terms = {
      technique: technique?.attack,
      stat: ownAttack,
      defense: hit.defense,
      damage: hit.damageEach,
    };
    const dodges = formatCount(host.lang, hit.dodges, ...t.dodges);
    const landed = hit.dodges > 0 ? `(${num(city, hit.attacks)} − ${dodges})` : num(city, hit.attacks);
    const total = `${landed} × ${num(city, hit.damageEach)} = ${num(city, hit.damage)}`;
    const isSingle = hit.attacks === 1 && hit.dodges === 0;
    return [`${playerName(city, hit.player)}: ${damageSum(city, terms)}`, ...(isSingle ? [] : [total])];
  };
  const effectOf = ({ player, damage, hpLeft }: CityPlayerHit): string => {
    const name = playerName(city, player);
    if (damage === 0) return t.unhurt(name);
    return hpLeft > 0 ? t.leftWith(name, num(city, hpLeft)) : t.knockedOut(name);
  };
  const name = groupName(city, group);
  return {
    title: technique ? t.uses(name, techniqueName(city, technique)) : t.attackOf(name),
    sums: [...(technique ? [`${num(city, technique.ki)} ${t.kiEach}`] : []), ...hits.flatMap(sumOf)],
    effects: hits.map(effectOf),
  };
}

export function tell(city: City, event: CityEvent): Told {
  const { t } = city;
  const bare = (title: string): Told => ({ title, sums: [], effects: [] });
  switch (event.kind) {
    case "blow":
      return tellBlow(city, event);
    case "technique":
      return tellTechnique(city, event);
    case "npcs":
      return tellNpcs(city, event);
    case "round":
      return bare(t.round(num(city, event.round)));
    case "thrown":
      return bare(t.losesTurn(groupName(city, event.group)));
    case "pass":
      return bare(t.passes(fighterName(city, event.fighter)));
    case "end":
      return bare(t.outcomes[event.outcome]);
  }
}

export const asLine = ({ title, sums, effects }: Told): string =>
  [sentence(sums.length > 0 ? `${title}: ${sums.join("; ")}` : title), ...effects].join(" ");

export interface Round {
  title: string;
  events: CityEvent[];
}

/** The rounds in which something happened, from the log's event at `start` on. */
export function roundsOf(city: City, start = 0): Round[] {
  const rounds: Round[] = [];
  for (const [place, event] of city.log.entries()) {
    if (event.kind === "round") rounds.push({ title: tell(city, event).title, events: [] });
    else if (place >= start) rounds.at(-1)?.events.push(event);
  }
  return rounds.filter(({ events }) => events.length > 0);
}
