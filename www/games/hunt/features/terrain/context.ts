import type { RulesFacts } from "#engine/hunt/bingo_book.js";
import type { Host } from "../../../../kit/host.ts";
import type { MapLibrary } from "../../model/maps/library.ts";

/** What drawing and loading terrain need of the hunt's session. */
export interface TerrainContext {
  readonly host: Host;
  readonly maps: MapLibrary;
  readonly facts: RulesFacts;
}
