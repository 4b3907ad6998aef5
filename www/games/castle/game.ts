// The castle of the three relics: a playable castle, the class sheets and duels.
import init from "#engine/castle/bingo_book.js";
import wasm from "#engine/castle/bingo_book_bg.wasm";
import type { GameModule } from "../../shell/contract.ts";
import { loadEngine } from "../../shell/engine.ts";
import { CastleSession } from "./session.ts";
import { createView } from "./views/view.ts";

export { problems } from "./texts/problems.ts";

export const open: GameModule["open"] = async (host, saved, options) => {
  await loadEngine(init, wasm);
  const session = new CastleSession(host, saved, options);
  return {
    view: async () => createView(session),
    snapshot: (purpose) => session.snapshot(purpose),
    destroy: () => session.run.free(),
  };
};
