import init, { parseRules, type RulesPatch } from "#engine/parts/bingo_book.js";
import wasm from "#engine/parts/bingo_book_bg.wasm";
import { loadEngine } from "../../../shell/engine.ts";

/** Makes `#engine/parts` usable. */
export const startParts = (): Promise<void> => loadEngine(init, wasm);

/** The `rules` option is a rules file's text, which the hunt's own engine can't read. */
export async function readRulesOption(text: string): Promise<RulesPatch> {
  await startParts();
  return parseRules(text);
}
