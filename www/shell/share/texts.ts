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
  local: "Esta página roda só no seu computador. Para outras pessoas verem, publique-a e gere o código lá.",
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
  local: "This page runs only on your computer. For others to see it, publish it and make the code there.",
};

export const SHARE_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

export const isLocal = (site: URL): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(site.hostname);
