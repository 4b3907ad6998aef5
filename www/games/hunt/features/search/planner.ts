// Asks the planner's engine, which only Mapas downloads, about a search in whatever state it is.
import type { RulesPatch } from "#engine/hunt/bingo_book.js";
import { Atlas, type SearchPlan } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import type { MapLibrary } from "../../model/maps/library.ts";
import type { Walk } from "./store.ts";

export interface Question {
  map: string;
  searchers: number;
  entry: Cell | undefined;
  walks: Walk[];
  rules: RulesPatch;
  draft?: boolean;
}

/** Each searcher's whole walk, and the plan of what is ahead of them. */
export interface Routes {
  walks: Walk[];
  plan: SearchPlan;
}

export interface Answer extends Routes {
  question: Question;
  /** The paths behind the searchers. */
  walked: Cell[][];
  /** Quicker routes, which are only offered: the others have their orders already. */
  better?: Routes;
}

/** New routes must take at most this share of the time to be worth a change of orders. */
const WORTH_CHANGING = 0.9;
/** An argument holds 20,000 values, and a cell is three. */
const MAX_SEARCHED = 5000;

export class Planner {
  readonly #atlas = new Atlas();
  readonly #library: MapLibrary;
  #revision: number | undefined;

  private constructor(library: MapLibrary) {
    this.#library = library;
  }

  static async start(library: MapLibrary): Promise<Planner> {
    return new Planner(library);
  }

  /** Plans what is left after the ticks, and keeps the routes in hand unless that is clearly quicker. */
  answer(question: Question): Answer {
    const { map, searchers, entry, walks, rules, draft = false } = question;
    if (this.#revision !== this.#library.revision) this.#library.lendTo(this.#atlas);
    this.#revision = this.#library.revision;
    const follow = (routes: Cell[][], searched: Cell[] = []): SearchPlan =>
      this.#atlas.followRoutes(map, { routes, searched, rules });

    const behind = walks.map(({ cells, done }) => cells.slice(0, done + 1));
    const walked = behind.length > 0 ? follow(behind).routes.map(({ path }) => path) : [];
    const gap = Math.ceil(walked.flat().length / MAX_SEARCHED);
    const searched = walked.flat().filter((_, index) => index % gap === 0);
    const ahead = walks.slice(0, searchers).map(({ cells, done }) => cells.slice(done));
    const starts = ahead.flatMap((cells) => cells.slice(0, 1));

    const plan = this.#atlas.searchPlan(map, {
      searchers,
      starts,
      searched,
      rules,
      draft,
      ...(entry && { start: entry }),
    });
    const replanned = plan.routes.map(({ path, waypoints }, index) => ({
      cells: [...(behind[index] ?? path.slice(0, 1)), ...waypoints],
      done: walks[index]?.done ?? 0,
    }));
    const fresh = { walks: [...replanned, ...walks.slice(searchers)], plan };
    if (ahead.every((cells) => cells.length === 1)) return { question, walked, ...fresh };

    const kept = { walks, plan: follow(ahead, searched) };
    // Both stop at 99% of what was left when they were made, so only a wider gap is a fault.
    const seesMore = (plan.covered - kept.plan.covered) * plan.left > 0.02;
    const isBetter = seesMore || plan.meanWalk < WORTH_CHANGING * kept.plan.meanWalk;
    if (isBetter && searchers === 1) return { question, walked, ...fresh };
    return { question, walked, ...kept, ...(isBetter && { better: fresh }) };
  }

  destroy(): void {
    this.#atlas.free();
  }
}
