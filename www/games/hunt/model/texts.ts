// Words that several of the hunt's views use.
import { html, type TemplateResult } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import type { Texts } from "../../../kit/language.ts";

const pt = {
  titles: {
    hunt: "Caçada Nukenin",
    split: "Divisão da recompensa",
    mural: "Mural do Bingo Book",
    maps: "Mapas de aparição",
    odds: "Chances",
    today: "Hoje",
    staff: "Balanceamento",
  } as Record<string, string> & Record<"hunt" | "split" | "mural" | "maps" | "odds", string>,
  intros: {
    hunt: "Simulação de um evento de Ragnarok Online: cace os Nukenins, ninjas foragidos, e divida a recompensa.",
    split:
      "Simule um só abate do evento de Ragnarok Online: posicione o grupo e veja quem leva a recompensa.",
  } as Partial<Record<string, string>>,
  rules: "Regras",
  changedRules: "Regras alteradas",
  changedNote: "Regras alteradas: este resultado não usa as regras padrão.",
  terrain: "Mapas reais",
  simulation: "simulação",
  certificates: "Certificados",
  certificate: ["certificado", "certificados"] as [string, string],
  cell: ["célula", "células"] as [string, string],
  map: "Mapa",
  classes: {
    C: "Nukenin Iniciante",
    B: "Criminoso Procurado",
    A: "Ninja Extremamente Perigoso",
    S: "Classe Especial",
  },
  dangers: { C: "Baixa", B: "Moderada", A: "Alta", S: "Máxima" },
  wanted: "Procurado",
  quiet: "Sem alvo",
  nobodyAlive: "Nenhum Nukenin à solta",
  exampleParty: "Caçadores",
  neverSpawns: (wanted: string): string =>
    `Com estas regras, este Nukenin nunca ou quase nunca aparece: ${wanted}.`,
};

const en: typeof pt = {
  titles: {
    hunt: "Nukenin hunt",
    split: "Reward split",
    mural: "Bingo Book mural",
    maps: "Spawn maps",
    odds: "Odds",
    today: "Today",
    staff: "Rebalancing",
  },
  intros: {
    hunt: "A simulation of a Ragnarok Online event: hunt the Nukenins, rogue ninjas, and share each bounty.",
    split: "Simulate one kill of the Ragnarok Online event: place your party and see who gets the bounty.",
  },
  rules: "Rules",
  changedRules: "Changed rules",
  changedNote: "Changed rules: this result does not use the default ones.",
  terrain: "Real maps",
  simulation: "simulation",
  certificates: "Certificates",
  certificate: ["certificate", "certificates"],
  cell: ["cell", "cells"],
  map: "Map",
  classes: { C: "Novice Nukenin", B: "Wanted Criminal", A: "Extremely Dangerous Ninja", S: "Special Class" },
  dangers: { C: "Low", B: "Moderate", A: "High", S: "Maximum" },
  wanted: "Wanted",
  quiet: "No target",
  nobodyAlive: "No Nukenin at large",
  exampleParty: "Hunters",
  neverSpawns: (wanted) => `Under these rules this Nukenin never or hardly ever spawns: ${wanted}.`,
};

export const HUNT_TEXTS: Texts<typeof pt> = { "pt-BR": pt, en };

export const seal = (rank: Rank): TemplateResult =>
  html`<span class="seal rank-${rank}" role="img" aria-label="Rank ${rank}">${rank}</span>`;
