export type Lang = "pt-BR" | "en";
/** One value in each language. Write Portuguese first and type English as `typeof pt`. */
export type Texts<T> = Record<Lang, T>;

export const both = (portuguese: string, english: string): Texts<string> => ({
  "pt-BR": portuguese,
  en: english,
});

/** A table's sentence in both languages, for what is worded now and shown later. */
export const bothFrom = <Table>(
  texts: Texts<Table>,
  say: (text: Table, lang: Lang) => string,
): Texts<string> => both(say(texts["pt-BR"], "pt-BR"), say(texts.en, "en"));
