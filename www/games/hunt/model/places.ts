// Where in a view the reader can be, and how one view asks for another.
import type { Rank } from "#engine/hunt/bingo_book.js";
import type { Host } from "../../../kit/host.ts";

/** A Nukenin of the real server. */
export interface Quarry {
  /** The attempt that spawned it, in server minutes. It tells one Nukenin from the next. */
  at: number;
  /** Only if it is known for sure. */
  rank?: Rank | undefined;
}

export interface MapsPlace {
  /** Without one, Mapas shows all the maps. */
  map?: string | undefined;
  /** The list's filter. */
  rank?: Rank | undefined;
  /** The Nukenin to search `map` for. */
  quarry?: Quarry | undefined;
  /** In place of all that, the route that a link gave the player. */
  isMyRoute?: boolean;
}

/** What each view can be shown with. It arrives at the view's `goTo`. */
interface Places {
  hunt: never;
  split: never;
  mural: never;
  odds: never;
  today: never;
  staff: never;
  guide: never;
  maps: MapsPlace;
}

export const showView = <Name extends keyof Places>(host: Host, view: Name, place?: Places[Name]): void =>
  host.show(view, place);
