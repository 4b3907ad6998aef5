// What an article can show: every view of the page, and small parts of the hunt.
import { Catalog, type GameListing } from "../../shell/catalog.ts";
import { CATALOG } from "../games.ts";

export const loadParts = () => import("../../games/hunt/parts/index.ts");

export const PARTS: GameListing = {
  name: "hunt-parts",
  title: CATALOG.gameOf("hunt").title,
  views: {
    ranks: { "pt-BR": "Ranks e recompensas", en: "Ranks and rewards" },
    "spawn-maps": { "pt-BR": "Mapas de aparição", en: "Spawn maps" },
    payout: { "pt-BR": "Divisão da recompensa", en: "Reward split" },
    next: { "pt-BR": "Próxima tentativa", en: "Next attempt" },
    "s-chance": { "pt-BR": "Chance de um Rank S", en: "Chance of a Rank S" },
  },
  scenarioOptions: ["figure"],
  lastingOptions: [],
  load: loadParts,
};

export const GUEST_CATALOG = new Catalog([...CATALOG.games, PARTS], CATALOG.home);

export const isPart = (view: string): boolean => Object.hasOwn(PARTS.views, view);
