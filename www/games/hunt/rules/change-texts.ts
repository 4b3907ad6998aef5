import type { Rank, RankRule, Rules } from "#engine/hunt/bingo_book.js";
import type { Texts } from "../../../kit/language.ts";

type PathsOf<T> = {
  [Key in keyof T & string]: T[Key] extends object ? `${Key}.${keyof T[Key] & string}` : Key;
}[keyof T & string];

/** Typed from the engine's rules, so that a new rule cannot go unnamed. */
interface ChangeTexts {
  ofRank: Record<keyof RankRule, (rank: Rank) => string>;
  names: Record<PathsOf<Omit<Rules, "ranks">>, string>;
  yes: string;
  no: string;
  added(maps: string[]): string;
  removed(maps: string[]): string;
  reordered: string;
}

const pt: ChangeTexts = {
  ofRank: {
    chance: (rank) => `Chance do Rank ${rank}`,
    certificates: (rank) => `Certificados do Rank ${rank}`,
    zeny: (rank) => `Zeny do Rank ${rank}`,
    maps: (rank) => `Mapas do Rank ${rank}`,
    mobId: (rank) => `ID do monstro do Rank ${rank}`,
  },
  names: {
    "pity.after": "Pity (Rank S garantido após)",
    "share.range": "Alcance do grupo (células)",
    "schedule.firstHour": "Hora da primeira tentativa",
    "schedule.lastHour": "Hora da última tentativa",
    "schedule.minute": "Minuto das tentativas",
    "spawn.x": "Centro da aparição, x",
    "spawn.y": "Centro da aparição, y",
    "spawn.spread": "Variação da posição (±)",
    "spawn.tries": "Sorteios de posição",
    gmLevel: "Nível de GM do @forcenukenin",
    draw: "Sorteio do rank",
    "pity.counts": "O pity sobe",
    "pity.forcesSpawn": "Pity cheio sempre invoca",
    "share.metric": "Medida do alcance",
  },
  yes: "sim",
  no: "não",
  added: (maps) => `${maps.length > 1 ? "entram" : "entra"} ${maps.join(", ")}`,
  removed: (maps) => `${maps.length > 1 ? "saem" : "sai"} ${maps.join(", ")}`,
  reordered: "os mesmos, em outra ordem",
};

const en: ChangeTexts = {
  ofRank: {
    chance: (rank) => `Rank ${rank} chance`,
    certificates: (rank) => `Rank ${rank} certificates`,
    zeny: (rank) => `Rank ${rank} zeny`,
    maps: (rank) => `Rank ${rank} maps`,
    mobId: (rank) => `Rank ${rank} monster id`,
  },
  names: {
    "pity.after": "Pity (Rank S guaranteed after)",
    "share.range": "Party range (cells)",
    "schedule.firstHour": "Hour of the first attempt",
    "schedule.lastHour": "Hour of the last attempt",
    "schedule.minute": "Minute of the attempts",
    "spawn.x": "Spawn centre, x",
    "spawn.y": "Spawn centre, y",
    "spawn.spread": "Spawn spread (±)",
    "spawn.tries": "Rolls for a position",
    gmLevel: "GM level for @forcenukenin",
    draw: "Draw of the rank",
    "pity.counts": "Pity rises",
    "pity.forcesSpawn": "Full pity always spawns",
    "share.metric": "Measure of the range",
  },
  yes: "yes",
  no: "no",
  added: (maps) => `adds ${maps.join(", ")}`,
  removed: (maps) => `drops ${maps.join(", ")}`,
  reordered: "the same, in another order",
};

export const CHANGE_TEXTS: Texts<ChangeTexts> = { "pt-BR": pt, en };
