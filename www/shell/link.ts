import type { ViewName } from "./contract.ts";

/** It names no language, so each reader gets their own. */
export const linkTo = (site: URL, view: ViewName, payload: string): string =>
  `${site.href}index.html?view=${view}#${payload}`;
