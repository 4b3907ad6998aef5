import type { Texts } from "../../kit/language.ts";

const pt = {
  link: "Link deste cenário",
  linkHint:
    "O cenário inteiro vai dentro do link; nada é enviado a um servidor. O terreno carregado não vai junto.",
  copyLink: "Copiar link",
  send: "Enviar…",
  file: "Arquivo",
  fileHint: "O arquivo guarda também o histórico.",
  save: "Salvar cenário",
  open: "Abrir cenário",
  opened: "Cenário aberto.",
  previous: "Voltar ao meu trabalho anterior",
  previousHint: "Um link ou arquivo tomou o lugar do que você fazia antes.",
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
    "The whole scenario rides in the link; nothing goes to a server. Loaded terrain does not go with it.",
  copyLink: "Copy link",
  send: "Send…",
  file: "File",
  fileHint: "A file keeps the log too.",
  save: "Save scenario",
  open: "Open scenario",
  opened: "Scenario opened.",
  previous: "Back to my previous work",
  previousHint: "A link or a file took the place of what you were doing before.",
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
