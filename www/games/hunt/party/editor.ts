// Every edit of the party and of where the Nukenin dies. The engine judges each before it is kept.
import {
  checkParty,
  huntLimits,
  type Member,
  type Party,
  parsePlace,
  type Reason,
  type Share,
} from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../kit/canvas/camera.ts";
import { refusalFrom } from "../../../kit/refusal-from.ts";
import { addToTotals } from "../ledger.ts";
import type { HuntSession } from "../session.ts";
import type { HuntState, Target } from "../state.ts";
import { reasonOf } from "./reason.ts";
import { PARTY_TEXTS } from "./texts.ts";

/** A member's place in the party, or the Nukenin. */
export type Selection = number | "nukenin";

export interface Row {
  index: number;
  member: Member;
  share: Share;
  reason: Reason;
}

/** Where the mural is: a map that is surely not the hunt's. */
const ELSEWHERE = "academia";
/** Free spots for new members, in tenths of the range. */
const SPOTS = [
  [0, 7],
  [-7, 0],
  [7, -7],
  [-8, 8],
  [8, 8],
  [-8, -8],
  [5, 1],
  [0, -4],
  [-3, 3],
  [3, 4],
  [-4, -6],
  [8, -2],
] as const;

export class PartyEditor {
  readonly limits = huntLimits();
  /** The member whose details are showing. */
  expanded: number | undefined;
  readonly #session: HuntSession;
  #selected: Selection = 0;

  constructor(session: HuntSession) {
    this.#session = session;
  }

  get target(): Target {
    return this.#session.state[this.#session.stage];
  }

  get members(): Member[] {
    return this.#session.outcome.party.members;
  }

  /** The members who take part: all, or the killer alone. */
  get rows(): Row[] {
    const { shares, reasons } = this.#session.outcome;
    return shares.map((share, place) => {
      const index = this.#session.state.solo ? this.#killerIndex : place;
      return { index, member: this.members[index] as Member, share, reason: reasons[place] as Reason };
    });
  }

  get selected(): Selection {
    if (this.#selected === "nukenin") return "nukenin";
    return this.#session.state.solo ? this.#killerIndex : Math.min(this.#selected, this.members.length - 1);
  }

  select(selection: Selection): void {
    this.#selected = selection;
    this.#session.host.update();
  }

  placeOf(selection: Selection): Cell & { map: string } {
    return selection === "nukenin" ? this.target.death : (this.members[selection] as Member);
  }

  place(selection: Selection, to: Cell & { map?: string }, gesture?: string): void {
    const { host, maps, stage } = this.#session;
    const place = { map: to.map ?? this.placeOf(selection).map, x: to.x, y: to.y };
    maps.atlas.checkPlace(place);
    if (selection !== "nukenin") {
      const party = {
        ...this.#session.outcome.party,
        members: this.members.with(selection, { ...(this.members[selection] as Member), ...place }),
      };
      this.#keep({ ...this.#session.state, formation: { party, anchor: this.target.death } }, gesture);
      const row = this.rows.find(({ index }) => index === selection);
      if (row) host.announce(`${row.member.name}: ${reasonOf(host.lang, row)}`);
    } else if (place.map === this.target.death.map) {
      this.#commit({}, { [stage]: { ...this.target, death: place } }, gesture);
    } else if (stage === "split") {
      this.retarget({ death: place });
    } else {
      throw refusalFrom(PARTY_TEXTS, (text) => text.staysOn(this.target.death.map));
    }
  }

  placeTyped(selection: Selection, typed: string): void {
    this.place(selection, parsePlace(typed));
  }

  /** Another rank or map. The party comes along. */
  retarget(change: Partial<Target>): void {
    const session = this.#session;
    this.#keep({ ...session.state, [session.stage]: { ...this.target, ...change } });
  }

  editMember(index: number, change: Partial<Member>): void {
    this.#commit({ members: this.members.with(index, { ...(this.members[index] as Member), ...change }) });
  }

  /** The killer's role and the running totals follow the name. */
  rename(index: number, typed: string): void {
    const { killer, totals } = this.#session.state;
    const member = this.members[index] as Member;
    const members = this.members.with(index, { ...member, name: typed });
    const name = checkParty({ ...this.#session.outcome.party, members }).members[index]?.name ?? typed;
    const renamed = totals.map((total) => (total.name === member.name ? { ...total, name } : total));
    this.#commit(
      { members },
      { killer: member.name === killer ? name : killer, totals: addToTotals([], renamed) },
    );
  }

  toggleAway(index: number): void {
    const { death } = this.target;
    this.editMember(index, { map: this.members[index]?.map === death.map ? ELSEWHERE : death.map });
  }

  renameParty(name: string): void {
    this.#commit({ name });
  }

  add(): void {
    const { host, facts, maps } = this.#session;
    const { death } = this.target;
    const { members } = this;
    let number = members.length + 1;
    const nameOf = (): string => `${PARTY_TEXTS[host.lang].newName} ${number}`;
    while (members.some(({ name }) => name === nameOf())) number++;
    const along = (tenths: number): number => Math.trunc((tenths * facts.rules.share.range) / 10);
    const spots = SPOTS.map(([right, up]) =>
      maps.atlas.clamp({ map: death.map, x: death.x + along(right), y: death.y + along(up) }),
    );
    const spot =
      spots.find(({ x, y }) => members.every((member) => member.x !== x || member.y !== y)) ?? death;
    this.#commit({ members: [...members, { ...spot, name: nameOf() }] });
    this.#show(members.length);
  }

  remove(index: number): void {
    const members = this.members.toSpliced(index, 1);
    const { killer } = this.#session.state;
    this.#commit(
      { members },
      { killer: index === this.#killerIndex ? (members[0]?.name ?? killer) : killer },
    );
    this.expanded = undefined;
  }

  reorder(index: number, to: number): void {
    this.#commit({
      members: this.members.toSpliced(index, 1).toSpliced(to, 0, this.members[index] as Member),
    });
    this.#show(to);
  }

  setRoles(roles: Partial<Pick<HuntState, "killer" | "solo">>): void {
    this.#commit({}, roles);
  }

  get #killerIndex(): number {
    return this.members.findIndex(({ name }) => name === this.#session.state.killer);
  }

  #show(index: number): void {
    this.expanded = index;
    this.select(index);
  }

  /** The party as it now stands becomes the formation. */
  #commit(partyChange: Partial<Party>, change: Partial<HuntState> = {}, gesture?: string): void {
    const session = this.#session;
    const next = { ...session.state, ...change };
    const anchor = next[session.stage].death;
    const party = checkParty({ ...session.outcome.party, ...partyChange });
    this.#keep({ ...next, formation: { party, anchor } }, gesture);
  }

  #keep(state: HuntState, gesture?: string): void {
    const session = this.#session;
    session.changes.make(() => {
      session.state = state;
    }, gesture);
  }
}
