// Every change of who is in the party. These reach both views. The engine judges each before it is kept.

import { checkParty, type Member } from "#engine/hunt/bingo_book.js";
import type { StepName } from "../../../../kit/history.ts";
import { freeSpot, gathered, type World } from "../../model/formation.ts";
import type { HuntSession } from "../../model/session.ts";
import { type Hunter, type HuntState, partyOf, type Spot } from "../../model/state.ts";
import { STEPS } from "../../model/steps.ts";
import { PARTY_TEXTS } from "./texts.ts";

/** `state` with these members. The totals and the killer's role follow each member's id. */
export function withMembers(state: HuntState, given: Hunter[]): HuntState {
  const tidied = checkParty(partyOf({ ...state, members: given }, "split")).members;
  const members = given.map((member, index) => ({ ...member, name: (tidied[index] as Member).name }));
  const nameNow = (old: string): string | undefined => {
    const id = state.members.find(({ name }) => name === old)?.id;
    return members.find((member) => member.id === id)?.name;
  };
  const totals = state.totals.map((total) => {
    const name = total.former ? undefined : nameNow(total.name);
    return name === undefined ? { ...total, former: true } : { ...total, name };
  });
  return { ...state, members, totals, killer: nameNow(state.killer) ?? members[0]?.name ?? "" };
}

/** `state` with a party of these names. Those already in it stay put; newcomers stand in range. */
export function withNames(world: World, state: HuntState, names: string[]): HuntState {
  const firstNew = Math.max(...state.members.map(({ id }) => id)) + 1;
  const known = names.map((name) => state.members.find((member) => member.name === name));
  const taken: Spot[] = known.flatMap((member) => member?.formation ?? []);
  const members = names.map((name, index) => {
    const member = known[index];
    if (member) return member;
    const spot = freeSpot(world, state.anchor, taken);
    taken.push(spot);
    return { id: firstNew + index, name, online: true, formation: spot, hunt: spot, split: spot };
  });
  const isNew = ({ id }: Hunter): boolean => id >= firstNew;
  return gathered(world, gathered(world, withMembers(state, members), "hunt", isNew), "split", isNew);
}

function setMembers(session: HuntSession, name: StepName, members: Hunter[]): void {
  session.keep(name, withMembers(session.state, members));
}

export function editMember(
  session: HuntSession,
  index: number,
  change: Partial<Pick<Hunter, "name" | "online">>,
): void {
  const { members } = session.state;
  const old = members[index] as Hunter;
  const name =
    change.name === undefined
      ? STEPS.presence(old.name, change.online ? "online" : "offline")
      : STEPS.renamed(old.name, change.name.trim());
  setMembers(session, name, members.with(index, { ...old, ...change }));
}

export function addMember(session: HuntSession): void {
  const { world, state, host } = session;
  const names = state.members.map(({ name }) => name);
  let number = names.length + 1;
  const newName = (): string => `${PARTY_TEXTS[host.lang].newName} ${number}`;
  while (names.includes(newName())) number++;
  session.keep(STEPS.joined(newName()), withNames(world, state, [...names, newName()]));
}

export function removeMember(session: HuntSession, index: number): void {
  const { members } = session.state;
  setMembers(session, STEPS.left((members[index] as Hunter).name), members.toSpliced(index, 1));
}

export function reorderMember(session: HuntSession, index: number, to: number): void {
  const { members } = session.state;
  setMembers(
    session,
    STEPS.reordered,
    members.toSpliced(index, 1).toSpliced(to, 0, members[index] as Hunter),
  );
}

export function renameParty(session: HuntSession, name: string): void {
  const partyName = checkParty({ ...session.outcome.party, name }).name;
  session.keep(STEPS.partyRenamed, { ...session.state, partyName });
}
