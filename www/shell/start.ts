// What a widget should first show, given its options.
import type { Options, ViewName } from "./contract.ts";
import { gameOf, viewOption } from "./options.ts";
import { fromPayload } from "./scenario.ts";

export interface Start {
  view: ViewName;
  state: unknown;
  options: Options;
}

/** A scenario is whole, so it leaves only the choice among its own game's views, and the terrain. */
export async function startOf(options: Options): Promise<Start> {
  const view = viewOption(options.view);
  if (!options.scenario) return { view, state: undefined, options: { ...options, view } };
  const scenario = await fromPayload(options.scenario);
  const isOwnView = options.view !== undefined && gameOf(view) === gameOf(scenario.view);
  return {
    view: isOwnView ? view : scenario.view,
    state: scenario.state,
    options: options.maps ? { maps: options.maps } : {},
  };
}
