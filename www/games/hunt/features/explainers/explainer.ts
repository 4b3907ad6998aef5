// An explainer shows one side of the rules. Articles embed them as parts, and the guide is made of them.

import type { Options, View } from "../../../../shell/contract.ts";
import { choiceOption } from "../../../../shell/options.ts";
import { RANKS } from "../../model/state.ts";
import type { Assumption } from "./assumptions.ts";
import type { Engine, Rank, RulesFacts } from "./engine.ts";

export interface Setup {
  engine: Engine;
  facts: RulesFacts;
  options: Options;
  /** The snapshot in the `scenario` option. */
  saved?: unknown;
}

/** It keeps the language and the rules that it was made with. */
export interface Explainer extends View {
  /** What it rests on. Whoever shows it says these under it. */
  readonly assumptions: Assumption[];
  /** The options, beside `rules`, that would show it as it stands; `undefined` if only a whole scenario can. */
  options(): Options | undefined;
  /** That scenario's snapshot. */
  snapshot?(): unknown;
}

/** A view of the page that shows what a part could. */
export interface PartSource {
  /** What that part must start from to show the same, if the scenario alone would not do. */
  startOfPart?(part: string): { options: Options } | { state: unknown } | undefined;
}

export const hasChanges = ({ changes }: RulesFacts): boolean => Object.keys(changes).length > 0;

export const rulesOption = (facts: RulesFacts): Options =>
  hasChanges(facts) ? { rules: JSON.stringify(facts.changes) } : {};

export const rankOption = ({ rank }: Options): Rank | undefined =>
  rank ? choiceOption("rank", rank.replace(/^rank\s*/i, ""), RANKS) : undefined;
