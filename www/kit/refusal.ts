import type { Texts } from "./language.ts";

/** An error of the page's own, worded in both languages. */
export class Refusal extends Error {
  readonly texts: Texts<string>;

  constructor(portuguese: string, english: string) {
    super(english);
    this.texts = { "pt-BR": portuguese, en: english };
  }
}
