// The hunt's long work. This runs in a worker, so it imports nothing but the engine.
import {
  Atlas,
  type MapCells,
  type SearchProgress,
  type SearchState,
  solveRules,
} from "#engine/hunt/bingo_book.js";

interface SearchJob {
  map: string;
  /** The map's real terrain, if there is any. */
  cells: MapCells | undefined;
  progress: SearchProgress;
}

function continueSearch({ map, cells, progress }: SearchJob): SearchState {
  const atlas = new Atlas();
  try {
    atlas.setSource(() => cells);
    return atlas.continueSearch(map, progress);
  } finally {
    atlas.free();
  }
}

export const jobs = { continueSearch, solveRules };
