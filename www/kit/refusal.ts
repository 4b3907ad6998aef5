import type { Texts } from "./language.ts";

/** An error of the page's own, worded in both languages. */
export class Refusal extends Error {
  readonly texts: Texts<string>;

  constructor(portuguese: string, english: string) {
    super(english);
    this.texts = { "pt-BR": portuguese, en: english };
  }
}

/** A refusal whose sentence is in a text table. */
export const refusalFrom = <Table>(texts: Texts<Table>, say: (text: Table) => string): Refusal =>
  new Refusal(say(texts["pt-BR"]), say(texts.en));
