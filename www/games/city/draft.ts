// The action being chosen, before it is confirmed.
import type { CityAction, CityEvent, CitySetup, CityStatus, CityTechnique } from "./engine.ts";

/** A plain attack, giving up the turn, or a technique's place in the list. */
export type Move = "plain" | "pass" | number;

interface Battle {
  setup: CitySetup;
  status: CityStatus;
  log: CityEvent[];
}

/** What holds for one turn only. */
interface TurnChoices {
  /** The NPCs' move, or a player's pass. */
  move?: Move;
  dodged?: boolean;
  attacks?: number[];
  dodges?: number[];
}

/** Where a chosen technique is after an edit of the list. One that was removed gives way to the blow. */
function followed(move: Move, before: CityTechnique[], after: CityTechnique[]): Move {
  if (typeof move !== "number") return move;
  const place = after.findIndex(({ name }) => name === before[move]?.name);
  if (place >= 0) return place;
  return before.length === after.length ? move : "plain";
}

const turnKey = ({ log, status }: Battle): string =>
  JSON.stringify([log.length, status.turn, status.players.length, status.enemies.map(({ alive }) => alive)]);

/** An attack outlasts its turn, so that repeating it is one tap. */
export class Draft {
  playerMove: Move = 0;
  readonly leftOut = new Set<number>();
  leader: number | undefined;
  group: number | undefined;
  turn: TurnChoices = {};
  readonly #battle: Battle;
  #known: { setup: CitySetup; turn: string } | undefined;

  constructor(battle: Battle) {
    this.#battle = battle;
  }

  /** Call after each change to the battle. Every choice goes on meaning what it meant. */
  follow(): void {
    const { setup } = this.#battle;
    const [known, turn] = [this.#known, turnKey(this.#battle)];
    this.#known = { setup, turn };
    if (!known) return;
    const before = known.setup;
    if (known.turn !== turn) this.turn = {};
    this.playerMove = followed(this.playerMove, before.techniques, setup.techniques);
    if (this.turn.move !== undefined)
      this.turn.move = followed(this.turn.move, before.techniques, setup.techniques);
    // A removal moves the later ones up, so their places no longer name them.
    if (setup.enemies.length < before.enemies.length) this.group = undefined;
    if (setup.players.length < before.players.length) {
      this.leftOut.clear();
      this.leader = undefined;
    }
  }

  get isNpcTurn(): boolean {
    return this.#battle.status.turn?.side === "enemies";
  }

  /** The game master has chosen something for this turn of the NPCs. */
  get hasOrders(): boolean {
    return this.isNpcTurn && Object.keys(this.turn).length > 0;
  }

  get move(): Move {
    const move = this.turn.move ?? (this.isNpcTurn ? "plain" : this.playerMove);
    return typeof move === "number" && move >= this.#battle.setup.techniques.length ? "plain" : move;
  }

  set move(move: Move) {
    const hitAll = this.#hitsAll;
    if (this.isNpcTurn || move === "pass") {
      this.turn.move = move;
    } else {
      this.playerMove = move;
      delete this.turn.move;
    }
    // An area attack reaches every player, so counts typed for single attacks do not carry over.
    if (this.isNpcTurn && hitAll !== this.#hitsAll) this.turn = { move };
  }

  get technique(): CityTechnique | undefined {
    return typeof this.move === "number" ? this.#battle.setup.techniques[this.move] : undefined;
  }

  get #hitsAll(): boolean {
    return (this.technique?.reach ?? "one") !== "one";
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
