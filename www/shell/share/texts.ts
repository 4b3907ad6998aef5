import type { Texts } from "../../kit/language.ts";

const pt = {
  link: "Link deste cenário",
  linkHint:
    "O link leva a situação de agora, e nada é enviado a um servidor. O histórico e os totais da caçada, o registro do castelo, o diário e os mapas carregados não vão junto.",
  copyLink: "Copiar link",
  send: "Enviar…",
  file: "Arquivo",
  fileHint: "O arquivo guarda também o histórico e os totais.",
  save: "Salvar cenário",
  open: "Abrir cenário",
  previous: "Voltar ao meu trabalho anterior",
  previousHint: (name: string) => `“${name}” continua em Meus cenários.`,
  form: "Formato",
  snippet: "Código para colar",
  copy: "Copiar código",
  picture: "Baixar imagem (PNG)",
  preview: "Prévia",
  fallback: "Sem scripts, o leitor vê isto",
  local: "Esta página roda só no seu computador. Para outras pessoas verem, publique-a e gere o código lá.",
  hints: {
    wiki: "Cole no artigo. Uma vez por wiki, um administrador acrescenta ao MediaWiki:Common.js:",
    html: "Cole em qualquer página HTML. O script pode aparecer uma vez só.",
    iframe: "Para sites que aceitam iframes. O script é opcional: só ajusta a altura.",
    bbcode: "Para fóruns: o resultado em uma tabela e o link.",
  },
};

const en: typeof pt = {
  link: "This scenario's link",
  linkHint:
    "The link carries how things stand now, and nothing goes to a server. The hunt's log and totals, the castle's log, the diary and loaded maps do not go with it.",
  copyLink: "Copy link",
  send: "Send…",
  file: "File",
  fileHint: "A file keeps the log and the totals too.",
  save: "Save scenario",
  open: "Open scenario",
  previous: "Back to my previous work",
  previousHint: (name) => `“${name}” is still in My scenarios.`,
  form: "Form",
  snippet: "Code to paste",
  copy: "Copy code",
  picture: "Download picture (PNG)",
  preview: "Preview",
  fallback: "Without scripts, a reader sees this",
  local: "This page runs only on your computer. For others to see it, publish it and make the code there.",
  hints: {
    wiki: "Paste it into the article. Once for the wiki, an administrator adds to MediaWiki:Common.js:",
    html: "Paste it into any HTML page. The script need appear only once.",
    iframe: "For sites that allow iframes. The script is optional: it only fits the height.",
    bbcode: "For forums: the result as a table, and the link.",
  },
};

export const SHARE_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

export const isLocal = (site: URL): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(site.hostname);
