// Who is selected, and every change of where the party and the Nukenin stand.

import type { Member, Rank, Reason, Share } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import type { StepName } from "../../../../kit/history.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { gathered, inFormation, onOpenGround, type World, withSpots } from "../../model/formation.ts";
import type { HuntSession } from "../../model/session.ts";
import type { Hunter, HuntState, Spot, Stage, Target } from "../../model/state.ts";
import { STEPS } from "../../model/steps.ts";
import { reasonOf } from "./reason.ts";
import { PARTY_TEXTS } from "./texts.ts";

/** A member's place in the party, or the Nukenin. */
export type Selection = number | "nukenin";

/** Without a map, on the Nukenin's. */
export type GivenPlace = Cell & { map?: string | undefined };

export interface Row {
  index: number;
  member: Member;
  share: Share;
  reason: Reason;
}

/** Where the mural is: a map that is surely not the hunt's. */
const ELSEWHERE = "academia";

export function withMemberAt(
  world: World,
  state: HuntState,
  stage: Stage,
  index: number,
  to: GivenPlace,
): HuntState {
  const { x, y, map } = to;
  world.atlas.checkPlace({ map: map ?? state[stage].death.map, x, y });
  return withSpots(state, stage, (member, each) =>
    each === index ? { x, y, ...(map && { map }) } : member[stage],
  );
}

export function withDeathAt(world: World, state: HuntState, stage: Stage, to: GivenPlace): HuntState {
  const from = state[stage].death;
  const death = { map: to.map ?? from.map, x: to.x, y: to.y };
  if (stage === "hunt" && death.map !== from.map)
    throw refusalFrom(PARTY_TEXTS, (text) => text.staysOn(from.map));
  world.atlas.checkPlace(death);
  const moved = { ...state, [stage]: { ...state[stage], death } };
  if (stage === "hunt") return moved;
  // The cells that the examples wanted lay around the old place, so from here on they stay as they are.
  return withSpots(moved, stage, ({ split: { example, ...spot } }) => spot);
}

export class PartyEditor {
  readonly session: HuntSession;
  /** By id, so that the selection stays with the member whatever happens to the order. */
  #selected: number | "nukenin" | undefined;

  constructor(session: HuntSession) {
    this.session = session;
    // Placing the party is Divisão's whole job, so it starts with somebody to place.
    if (session.stage === "split") this.#selected = session.state.members[0]?.id;
  }

  get target(): Target {
    return this.session.state[this.session.stage];
  }

  get members(): Member[] {
    return this.session.outcome.party.members;
  }

  /** The members who take part: all, or the killer alone. */
  get rows(): Row[] {
    const { shares, reasons } = this.session.outcome;
    return shares.map((share, place) => {
      const index = this.session.state.solo ? this.#killerIndex : place;
      return { index, member: this.members[index] as Member, share, reason: reasons[place] as Reason };
    });
  }

  /** Those who would be paid if they stood nearer. */
  get strays(): Row[] {
    return this.rows.filter(({ share }) => share.status === "too-far" || share.status === "other-map");
  }

  /** Whom the player chose to move, if anybody. */
  get chosen(): Selection | undefined {
    const { solo, members } = this.session.state;
    if (this.#selected === undefined || this.#selected === "nukenin") return this.#selected;
    const index = solo ? this.#killerIndex : members.findIndex(({ id }) => id === this.#selected);
    return index < 0 ? undefined : index;
  }

  /** When the kill on show happened. There is none for a preview. */
  get paidAt(): number | undefined {
    const { stage, state } = this.session;
    return stage === "hunt" && !state.payment?.receipt ? state.payment?.at : undefined;
  }

  select(selection: Selection | undefined): void {
    this.#selected = typeof selection === "number" ? this.session.state.members[selection]?.id : selection;
    this.session.host.update();
  }

  placeOf(selection: Selection): Cell & { map: string } {
    return selection === "nukenin" ? this.target.death : (this.members[selection] as Member);
  }

  /** Another cell of the map that they are on. */
  move(selection: Selection, { x, y }: Cell, gesture?: string): void {
    this.place(selection, { x, y, map: this.#spot(selection)?.map }, gesture);
  }

  place(selection: Selection, to: GivenPlace, gesture?: string): void {
    const { host, world, state, stage } = this.session;
    if (selection === "nukenin") {
      this.#keep(STEPS.deathMoved, withDeathAt(world, state, stage, to), gesture);
      return;
    }
    // A map that was named stays named while the member stays on it.
    const named = this.#spot(selection)?.map;
    const map = to.map ?? (named === this.target.death.map ? named : undefined);
    this.#keep(this.#moved(selection), withMemberAt(world, state, stage, selection, { ...to, map }), gesture);
    const row = this.rows.find(({ index }) => index === selection);
    if (row) host.announce(`${row.member.name}: ${reasonOf(host.lang, row)}`);
  }

  toggleAway(index: number): void {
    const { state, stage } = this.session;
    const { map, x, y } = this.placeOf(index);
    const spot = { x, y, ...(map === this.target.death.map && { map: ELSEWHERE }) };
    this.#keep(
      this.#moved(index),
      withSpots(state, stage, (member, each) => (each === index ? spot : member[stage])),
    );
  }

  /** Brings the strays into range. Everybody else stays. */
  regroup(): void {
    const { world, state, stage } = this.session;
    const names = this.strays.map(({ member }) => member.name);
    this.#keep(
      STEPS.regrouped,
      gathered(world, state, stage, ({ name }) => names.includes(name)),
    );
  }

  /** In the `split` view. Each rank comes back to its own map, unless the party's cells name this one. */
  chooseRank(rank: Rank): void {
    const { state, facts, maps } = this.session;
    const { map } = state.split.death;
    const listed = facts.rules.ranks[rank].maps;
    const isNamed = state.members.some(({ split }) => split.map === map);
    const usual = (): string | undefined =>
      listed.includes(map)
        ? map
        : listed.find((name) => maps.atlas.walkable(name, state.split.death.x, state.split.death.y));
    if (rank !== state.split.rank)
      this.chooseMap(isNamed ? map : (state.rankMaps[rank] ?? usual() ?? listed[0] ?? map), rank);
  }

  /** In the `split` view. No cell that the player gave changes. */
  chooseMap(map: string, rank = this.target.rank): void {
    const { world, state } = this.session;
    const { split } = state;
    const rankMaps = { ...state.rankMaps, [split.rank]: split.death.map };
    const next = { ...state, rankMaps, split: { rank, death: { ...split.death, map } } };
    this.#keep(STEPS.target(rank, map), map === split.death.map ? next : onOpenGround(world, next, "split"));
  }

  get #killerIndex(): number {
    const { members, killer } = this.session.state;
    return members.findIndex(({ name }) => name === killer);
  }

  #spot(selection: Selection): Spot | undefined {
    const { state, stage } = this.session;
    return selection === "nukenin" ? undefined : (state.members[selection] as Hunter)[stage];
  }

  #moved(index: number): StepName {
    return STEPS.moved((this.members[index] as Member).name);
  }

  #keep(name: StepName, state: HuntState, gesture?: string): void {
    const { world, stage } = this.session;
    this.session.keep(name, stage === "hunt" ? inFormation(world, state) : state, { gesture });
  }
}
