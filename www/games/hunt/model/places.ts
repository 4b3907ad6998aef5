// Where in a view the reader can be, and how one view asks for another.
import type { Rank } from "#engine/hunt/bingo_book.js";
import type { Host } from "../../../kit/host.ts";

export interface MapsPlace {
  map?: string | undefined;
  /** The list's filter. */
  rank?: Rank | undefined;
  /** A Nukenin has just been announced on `map`, so old ticks there are cleared. */
  isAnnounced?: boolean;
}

/** What each view can be shown with. It arrives at the view's `goTo`. */
interface Places {
  hunt: never;
  split: never;
  mural: never;
  odds: never;
  today: never;
  staff: never;
  maps: MapsPlace;
}

export const showView = <Name extends keyof Places>(host: Host, view: Name, place?: Places[Name]): void =>
  host.show(view, place);
