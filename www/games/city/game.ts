import type { GameModule } from "../../shell/contract.ts";
import { startEngine } from "./engine.ts";
import { City } from "./session.ts";
import { cityView } from "./views/view.ts";

export { problems } from "./texts/problems.ts";

export const open: GameModule["open"] = async (host, saved) => {
  await startEngine();
  const city = new City(host, saved);
  return {
    view: async () => cityView(city),
    snapshot: (purpose) => city.snapshot(purpose),
    destroy: () => city.destroy(),
  };
};
