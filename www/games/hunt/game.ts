// The Nukenin hunt: one scenario under several views, each loaded when first shown.
import { formatNumber } from "../../kit/format.ts";
import type { GameModule, View, ViewName } from "../../shell/contract.ts";
import { REMINDER_CHOICE } from "./diary/reminder-choice.ts";
import { startHunt } from "./engines/start.ts";
import { freshScenario } from "./fresh.ts";
import { huntProblems } from "./problems.ts";
import { HuntSession } from "./session.ts";
import { MapLibrary } from "./terrain/library.ts";
import { openMapFiles } from "./terrain/open-files.ts";
import { withToolbar } from "./toolbar.ts";

function loadView(name: ViewName): Promise<{ createView(session: HuntSession): View }> {
  if (name === "split") return import("./views/split/view.ts");
  if (name === "mural") return import("./views/mural/view.ts");
  if (name === "today") return import("./views/today/load.ts").then(({ load }) => load());
  if (name === "staff") return import("./views/staff/load.ts").then(({ load }) => load());
  if (name === "maps") return import("./views/maps/view.ts");
  return name === "odds"
    ? import("./views/odds/load.ts").then(({ load }) => load())
    : import("./views/clock/view.ts");
}

export const problems: GameModule["problems"] = huntProblems;

export const open: GameModule["open"] = async (host, saved, options) => {
  const engine = startHunt(options.view);
  // Fetched alongside the engine; if it fails, the real load below reports it.
  if (options.view) loadView(options.view).catch(() => {});
  const reader = saved === undefined ? undefined : import("./unpack.ts");
  reader?.catch(() => {});
  const opening = MapLibrary.open(host, options.maps, engine);
  // The first number is slow to format, as the browser loads its locale: let it while the engine downloads.
  formatNumber(host.lang, 0);
  const maps = await opening;
  try {
    const typedRules = !reader && options.rules;
    const rules = typedRules ? await (await import("./engines/parts.ts")).readRulesOption(typedRules) : {};
    const scenario =
      (await reader)?.unpack(saved, maps.atlas) ?? freshScenario(options, rules, host.lang, maps.atlas);
    const session = new HuntSession(host, options, maps, scenario);
    if (host.playerData(REMINDER_CHOICE).value.isOn) {
      import("./diary/reminders.ts")
        .then(({ watchForReminders }) => watchForReminders(host))
        .catch(host.fail);
    }
    return {
      async view(name) {
        const { createView } = await loadView(name);
        if (name === "hunt" || name === "split") session.stage = name;
        const view = createView(session);
        // The toolbar's rules are the simulation's, which the real server's diary does not follow.
        return name === "today" ? view : withToolbar(session, name, view);
      },
      snapshot: (purpose) => session.snapshot(purpose),
      takeFiles(files) {
        openMapFiles(session, files);
        return [];
      },
      destroy: () => session.destroy(),
    };
  } catch (error) {
    maps.destroy();
    throw error;
  }
};
