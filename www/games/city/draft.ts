// The action being chosen, before it is confirmed.
import type { CityAction, CitySetup, CityStatus, CityTechnique } from "./engine.ts";

/** A plain attack, giving up the turn, or a technique's place in the list. */
export type Move = "plain" | "pass" | number;

/** What holds for one turn only. */
interface TurnChoices {
  npcMove?: Move;
  dodged?: boolean;
  attacks?: number[];
  dodges?: number[];
}

/** Choices outlast their turn, so that repeating an attack is one tap; those that no longer apply are skipped. */
export class Draft {
  playerMove: Move = 0;
  readonly leftOut = new Set<number>();
  leader: number | undefined;
  group: number | undefined;
  turn: TurnChoices = {};
  readonly #battle: { setup: CitySetup; status: CityStatus };

  constructor(battle: { setup: CitySetup; status: CityStatus }) {
    this.#battle = battle;
  }

  get isNpcTurn(): boolean {
    return this.#battle.status.turn?.side === "enemies";
  }

  get move(): Move {
    const move = this.isNpcTurn ? (this.turn.npcMove ?? "plain") : this.playerMove;
    return typeof move === "number" && move >= this.#battle.setup.techniques.length ? "plain" : move;
  }

  set move(move: Move) {
    if (this.isNpcTurn) this.turn = { npcMove: move };
    else this.playerMove = move;
  }

  get technique(): CityTechnique | undefined {
    return typeof this.move === "number" ? this.#battle.setup.techniques[this.move] : undefined;
  }

  /** In the set-up's order. */
  get team(): number[] {
    const { turn, allies } = this.#battle.status;
    const joining = this.technique ? allies.filter((ally) => !this.leftOut.has(ally)) : [];
    return [turn?.index ?? 0, ...joining].sort((a, b) => a - b);
  }

  get teamLeader(): number {
    return this.team.find((player) => player === this.leader) ?? this.#battle.status.turn?.index ?? 0;
  }

  get standingGroups(): number[] {
    return this.#battle.status.enemies.flatMap(({ alive }, index) => (alive > 0 ? [index] : []));
  }

  get target(): number | undefined {
    return this.standingGroups.find((group) => group === this.group) ?? this.standingGroups[0];
  }

  get action(): CityAction {
    const { move, team, teamLeader, target: group } = this;
    if (move === "pass") return "pass";
    if (this.isNpcTurn) {
      const { attacks, dodges } = this.turn;
      return { npcs: { technique: move === "plain" ? undefined : move, attacks, dodges } };
    }
    const dodged = (this.turn.dodged && team.length === 1) || undefined;
    if (move === "plain") return { blow: { group, dodged } };
    const attackers = [teamLeader, ...team.filter((player) => player !== teamLeader)];
    return { technique: { index: move, attackers, group, dodged } };
  }
}
