// What a widget should first show, given its options.
import type { Catalog } from "./catalog.ts";
import type { Options } from "./contract.ts";
import { fromPayload } from "./scenario.ts";

export interface Start {
  view: string;
  state: unknown;
  options: Options;
}

/** A scenario is whole, so it leaves only the choice among its own game's views, and lasting options. */
export async function startOf(options: Options, catalog: Catalog): Promise<Start> {
  const view = catalog.view(options.view);
  if (!options.scenario) return { view, state: undefined, options: { ...options, view } };
  const scenario = await fromPayload(options.scenario, catalog.views);
  const isOwnView = options.view !== undefined && catalog.gameOf(view) === catalog.gameOf(scenario.view);
  return { view: isOwnView ? view : scenario.view, state: scenario.state, options: catalog.lasting(options) };
}
