// The thousands of duels behind the preview, fought in the background.
import init, {
  type CastleCorner,
  type CastleDip,
  type CastleDuelQuery,
  type CastleDuelReport,
  type CastleKind,
  type CastleStat,
  castleDip,
  castleDuel,
} from "#engine/castle/bingo_book.js";
import wasm from "#engine/castle/bingo_book_bg.wasm";
import { Background } from "../../../shell/background.ts";
import { loadEngine } from "../../../shell/engine.ts";
import type { CastleSession } from "../session.ts";
import worker from "../worker.ts?worker";

const jobs = { castleDip, castleDuel };

/** A stat that the player changed, and that would win more if it were lower. */
export interface Dip extends CastleDip {
  kind: CastleKind;
  foe: CastleKind;
  stat: CastleStat;
}

export class DuelResults {
  readonly background: Background<typeof jobs>;
  /** Of the duel on show, once it is in. The dips follow it, one by one. */
  report: CastleDuelReport | undefined;
  dips: Dip[] = [];
  /** Whether one Knight's plain blow does nothing to another. */
  areKnightsHarmless = false;
  readonly #session: CastleSession;

  constructor(session: CastleSession) {
    this.#session = session;
    this.background = new Background(session.host, { jobs, worker, engine: () => loadEngine(init, wasm) });
  }

  /** Call at each redraw. */
  follow(duel: CastleDuelQuery): void {
    // An edit reaches both sides of a mirror match, and so favours neither.
    const sides: CastleCorner[] = duel.first.kind === duel.second.kind ? [] : ["first", "second"];
    const changed = sides.flatMap((side) =>
      this.#session.touchedStats(duel[side].kind).map((stat) => ({ side, stat })),
    );
    const knight = this.#session.contender("knight");
    this.background.ask([JSON.stringify([duel, knight])], async (run) => {
      Object.assign(this, { report: undefined, dips: [] });
      const { attacks } = (await run("castleDuel", { first: knight, second: knight, duels: 1 })).first;
      this.areKnightsHarmless = attacks.find(({ ability }) => ability === "strike")?.forecast.damage === 0;
      this.report = await run("castleDuel", duel);
      for (const { side, stat } of changed) {
        const dip = await run("castleDip", { duel, side, stat });
        const foe = duel[side === "first" ? "second" : "first"].kind;
        if (dip) this.dips.push({ ...dip, kind: duel[side].kind, foe, stat });
      }
    });
  }
}
