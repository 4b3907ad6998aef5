// The Nukenin hunt: one scenario under several views, each loaded when first shown.
import init, { parseRules } from "#engine/hunt/bingo_book.js";
import wasm from "#engine/hunt/bingo_book_bg.wasm";
import { formatNumber } from "../../kit/format.ts";
import type { GameModule, View, ViewName } from "../../shell/contract.ts";
import { loadEngine } from "../../shell/engine.ts";
import { checkDraft } from "./features/rules/draft.ts";
import { withToolbar } from "./features/rules/toolbar.ts";
import { openMapFiles } from "./features/terrain/open-files.ts";
import { freshScenario } from "./model/fresh.ts";
import { MapLibrary } from "./model/maps/library.ts";
import { huntProblems } from "./model/problems.ts";
import { HuntSession } from "./model/session.ts";
import { unpack } from "./model/snapshot/unpack.ts";

type ViewModule = { createView(session: HuntSession): View };

const VIEWS: Record<ViewName, () => Promise<ViewModule>> = {
  hunt: () => import("./views/hunt/view.ts"),
  split: () => import("./views/split/view.ts"),
  guide: () => import("./views/guide/view.ts"),
  today: () => import("./views/today/view.ts"),
  mural: () => import("./views/mural/view.ts"),
  maps: () => import("./views/maps/view.ts"),
  odds: () => import("./views/odds/view.ts"),
  staff: () => import("./views/staff/view.ts"),
};

export const problems: GameModule["problems"] = huntProblems;

export const open: GameModule["open"] = async (host, saved, options) => {
  const engine = loadEngine(init, wasm);
  // Fetched alongside the engine; if it fails, the real load below reports it.
  VIEWS[options.view ?? ""]?.().catch(() => {});
  const opening = MapLibrary.open(host, options.maps, engine);
  // The first number is slow to format, as the browser loads its locale: let it while the engine downloads.
  formatNumber(host.lang, 0);
  const maps = await opening;
  try {
    const scenario =
      saved === undefined
        ? freshScenario(options, options.rules ? parseRules(options.rules) : {}, host.lang, maps.atlas)
        : unpack(saved, maps.atlas);
    const session = new HuntSession(host, options, maps, scenario);
    return {
      async view(name) {
        const { createView } = await (VIEWS[name] as () => Promise<ViewModule>)();
        if (name === "hunt" || name === "split") session.stage = name;
        const view = createView(session);
        // The toolbar's rules are the simulation's, which the real server's diary does not follow.
        // The guide is where that toolbar leads.
        return name === "today" || name === "guide" ? view : withToolbar(session, name, view);
      },
      snapshot: (purpose) => session.snapshot(purpose),
      takeFiles(files) {
        openMapFiles(session, files);
        return [];
      },
      checkSettled: () => checkDraft(session),
      destroy: () => session.destroy(),
    };
  } catch (error) {
    maps.destroy();
    throw error;
  }
};
