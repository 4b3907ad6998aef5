// The standalone page's address, and what each step of its history remembers.
import * as v from "valibot";
import type { Catalog } from "../catalog.ts";
import type { Options, ViewName } from "../contract.ts";

/** How a scenario came to be on show. */
export const ORIGINS = ["example", "new", "link", "options", "file", "list"] as const;
export type Origin = (typeof ORIGINS)[number];

const VISIT = v.object({
  version: v.literal(1),
  game: v.string(),
  id: v.string(),
  origin: v.picklist(ORIGINS),
  /** The scenario that it took the place of. */
  previous: v.optional(v.string()),
  /** Its file as it opened, for as long as it is not in the library. */
  text: v.optional(v.string()),
});
export type Visit = v.InferOutput<typeof VISIT>;

export function visitInHistory(): Visit | undefined {
  const result = v.safeParse(VISIT, history.state);
  return result.success ? result.output : undefined;
}

/** Some forums write a link's `#` as `%23`, and some networks add a `#_=_` of their own. */
function mendedAddress(): URL {
  const href = location.href.replace(/#_=_$/, "");
  return new URL(href.includes("#") ? href : href.replace(/%23(?=[a-z]*\d+(\.|%2E)[\w%-]{16})/i, "#"));
}

export function addressOptions(catalog: Catalog): Options {
  const { hash, searchParams } = mendedAddress();
  return catalog.readOptions((name) => (name === "scenario" && hash.slice(1)) || searchParams.get(name));
}

export function addressOf(view: ViewName, catalog: Catalog, keepsScenario: boolean): URL {
  const url = mendedAddress();
  if (!keepsScenario) {
    for (const name of catalog.scenarioOptions) url.searchParams.delete(name);
    url.hash = "";
  }
  const isHome = view === catalog.home && url.search === "" && url.hash === "";
  if (!isHome) url.searchParams.set("view", view);
  return url;
}
