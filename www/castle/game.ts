import type { GameModule } from "../shell/contract.ts";

export const problems: GameModule["problems"] = {};

export const open: GameModule["open"] = () => Promise.reject(new Error("This game has no view yet."));
