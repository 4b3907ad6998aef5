import type { Texts } from "../../../../kit/language.ts";

const pt = {
  title: (isOn: boolean): string => (isOn ? "Lembretes: ligados" : "Lembretes"),
  minutesBefore: "Avisar antes",
  level: "Com chance de S",
  levelName: (level: number): string => (level === 0 ? "Qualquer" : `${level}% ou mais`),
  remindMe: "Som e notificação",
  tryIt: "Testar",
  needsPage:
    "Antes das tentativas nas suas horas. Os dois precisam desta página aberta, em qualquer jogo; num celular, também da tela acesa. Depois de recarregar, toque na página uma vez para liberar o som.",
  refused: "O navegador não liberou as notificações. Ficam o som e o aviso na página.",
  needsInstalling:
    "Este navegador não mostra notificações. No iPhone, elas só vêm com a página instalada: no Safari, toque em Compartilhar e em Adicionar à Tela de Início. Ela começa com o diário vazio, então exporte o seu antes.",
  calendar: "Baixar agenda (.ics)",
  calendarHint:
    "Um evento diário para cada tentativa das suas horas, seja qual for a chance de S. Algumas agendas descartam o alarme do arquivo: confira depois de importar.",
  calendarAgain:
    "Se mudar de horas, baixe de novo aqui: o arquivo novo cancela as que saíram. Se a sua agenda as mantiver, apague-as nela.",
  reminder: (hour: string): string => `Tentativa de Nukenin às ${hour} do servidor`,
  chance: (chance: string): string => `Chance de S: ${chance}, pelo seu diário.`,
};

const en: typeof pt = {
  title: (isOn) => (isOn ? "Reminders: on" : "Reminders"),
  minutesBefore: "Remind me before",
  level: "With a chance of S",
  levelName: (level) => (level === 0 ? "Any" : `${level}% or more`),
  remindMe: "Sound and notification",
  tryIt: "Try it",
  needsPage:
    "Before the attempts in your hours. Both need this page open, on any game; on a phone, the screen on too. After a reload, tap the page once to allow the sound.",
  refused: "The browser has not allowed notifications. The sound and the notice on the page remain.",
  needsInstalling:
    "This browser shows no notifications. On an iPhone they need the page installed: in Safari, tap Share and Add to Home Screen. It starts with an empty diary, so export yours first.",
  calendar: "Download calendar (.ics)",
  calendarHint:
    "A daily event for each attempt in your hours, whatever the chance of an S. Some calendars discard the file's alarms: check after importing.",
  calendarAgain:
    "If your hours change, download it here again: the new file cancels those that you dropped. If your calendar keeps them, delete them there.",
  reminder: (hour) => `Nukenin attempt at ${hour} server time`,
  chance: (chance) => `Chance of an S: ${chance}, by your diary.`,
};

export const REMINDER_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };
