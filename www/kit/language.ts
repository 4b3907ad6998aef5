export type Lang = "pt-BR" | "en";
/** One value in each language. Write Portuguese first and type English as `typeof pt`. */
export type Texts<T> = Record<Lang, T>;
