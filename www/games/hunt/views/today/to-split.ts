// Between a real kill and Divisão, where its cells can be set.
import { type DiaryKill, describeRules, type WinCells } from "#engine/hunt/bingo_book.js";
import { formatHour } from "../../../../kit/format.ts";
import { isSame } from "../../../../kit/history.ts";
import { formatDate } from "../../features/diary/server-clock.ts";
import { exampleAt, gathered, inFormation } from "../../model/formation.ts";
import { freshScenario, isExampleParty } from "../../model/fresh.ts";
import { showView } from "../../model/places.ts";
import type { HuntSession } from "../../model/session.ts";
import { pack } from "../../model/snapshot/pack.ts";
import { type HuntState, partyOf, spotOf } from "../../model/state.ts";
import type { TodayModel } from "./model.ts";

/** The open scenario's party, if the player has named one. */
export const scenarioParty = ({ state }: HuntSession): string[] =>
  isExampleParty(state) ? [] : state.members.filter(({ online }) => online).map(({ name }) => name);

/** Whether the open scenario is this kill's, with these members or some of them. */
function isShowing(
  { state: { split, members, solo } }: HuntSession,
  { rank, map, shares }: DiaryKill,
): boolean {
  const isOurs = members.some((member) => shares.some(({ name }) => name === member.name));
  return isOurs && !solo && split.rank === rank && split.death.map === (map ?? split.death.map);
}

/** The cells that the player has given this kill in Divisão, unless the diary has them already. */
export function cellsInSplit(session: HuntSession, kill: DiaryKill, stored?: WinCells): WinCells | undefined {
  const { state } = session;
  if (!isShowing(session, kill) || state.members.every(({ split, online }) => split.example && online))
    return undefined;
  const cells = { death: state.split.death, members: partyOf(state, "split").members };
  return isSame(cells, stored) ? undefined : cells;
}

/** Opens the kill as one more scenario, under the diary's rules. */
export function openSplit(
  { host, diary, session, now }: TodayModel,
  kill: DiaryKill,
  stored?: WinCells,
): void {
  const names = kill.shares.map(({ name }) => name);
  const { rules } = diary.settings;
  const shown = [session.state.members.map(({ name }) => name), session.facts.changes];
  if (isShowing(session, kill) && isSame(shown, [names, rules])) {
    showView(host, "split");
    return;
  }
  const { atlas } = session.maps;
  const world = { atlas, facts: describeRules(rules) };
  const map = kill.map && diary.ranksOn(kill.map).length > 0 ? kill.map : undefined;
  const fresh = freshScenario({ rank: kill.rank, ...(map && { map }) }, rules, host.lang, atlas);
  const withParty = (state: HuntState): HuntState => {
    const spot = exampleAt(state.split.death);
    const members = names.map((name, id) => ({
      id,
      name,
      online: true,
      split: spot,
      hunt: spot,
      formation: spot,
    }));
    const named = { ...state, members, killer: names[0] ?? "", partyName: kill.winner ?? state.partyName };
    const onBoth = gathered(
      world,
      gathered(world, named, "hunt", () => true),
      "split",
      () => true,
    );
    return inFormation(world, onBoth);
  };
  const withCells = (state: HuntState, { death, members }: WinCells): HuntState => ({
    ...state,
    split: { rank: kill.rank, death },
    members: state.members.map((member, index) => {
      const given = members[index];
      return given ? { ...member, online: given.online !== false, split: spotOf(given, death.map) } : member;
    }),
  });
  const party = names.length > 0 ? withParty(fresh.state) : fresh.state;
  const state = pack({ ...fresh, state: stored ? withCells(party, stored) : party }, true, atlas);
  const name = `Rank ${kill.rank}, ${formatDate(host.lang, kill.at, now)} ${formatHour(kill.at)}`;
  host.visit?.({ view: "split", state, name });
}
