import type { Texts } from "./language.ts";
import { Refusal } from "./refusal.ts";

/** A refusal whose sentence is in a text table. */
export const refusalFrom = <Table>(texts: Texts<Table>, say: (text: Table) => string): Refusal =>
  new Refusal(say(texts["pt-BR"]), say(texts.en));
