// How another view leads to a map's search plan, without downloading Mapas beforehand.
import type { Host } from "../../../../kit/host.ts";

const asked = new WeakMap<Host, string>();

/** Shows Mapas with the plan for `map`, one of the hunt's. It is not an edit. */
export function openSearchPlan(host: Host, map: string): void {
  asked.set(host, map);
  host.show("maps");
}

/** The map that another view has just asked for, once. */
export function takeAskedMap(host: Host): string | undefined {
  const map = asked.get(host);
  asked.delete(host);
  return map;
}
