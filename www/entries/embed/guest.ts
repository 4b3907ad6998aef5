// A widget inside somebody else's page: no storage, no address, and that page's light or dark.
import type { Figure } from "../../games/hunt/parts/figures.ts";
import { explainError, problemsOf } from "../../kit/problems.ts";
import { Refusal, refusalFrom } from "../../kit/refusal.ts";
import type { Options } from "../../shell/contract.ts";
import { pickLang, themeOption } from "../../shell/options.ts";
import { fromPayload } from "../../shell/scenario.ts";
import { type Start, startOf } from "../../shell/start.ts";
import { Widget } from "../../shell/widget.ts";
import { CATALOG } from "../games.ts";
import { GUEST_CATALOG, isPart, loadParts } from "./catalog.ts";
import styles from "./guest.css";
import { guestFrame } from "./guest-frame.ts";
import { keepKeys } from "./keys.ts";
import { type Look, lookAround, watchLook } from "./look.ts";
import { StandingKeeper } from "./standing.ts";
import { GUEST_TEXTS } from "./texts.ts";

type ReadOption = (name: string) => string | null | undefined;

export interface Guest {
  widget: Widget;
  standing: StandingKeeper;
  /** Takes on an article's look, as far as the `theme` option lets it. */
  wear(look: Look): void;
  destroy(): void;
}

export interface Hosting {
  /** The article's language. */
  lang?: string;
  /** An iframe can't see its article, so it is told the look instead. */
  look?: Look;
  standingChanged?(): void;
}

const isMistake = (error: unknown): boolean => error instanceof Refusal || problemsOf(error) !== undefined;

/** A part takes the rules and the party from a scenario of the hunt, and keeps its own options. */
async function huntStateIn({ scenario }: Options): Promise<unknown> {
  if (!scenario) return undefined;
  const { view, state } = await fromPayload(scenario, CATALOG.views);
  if (CATALOG.gameOf(view).name !== "hunt") throw refusalFrom(GUEST_TEXTS, (text) => text.notOfTheHunt);
  return state;
}

async function guestStart(options: Options): Promise<Start> {
  const view = GUEST_CATALOG.view(options.view);
  return isPart(view) ? { view, state: await huntStateIn(options), options } : startOf(options, CATALOG);
}

/** The reader may have left a tall view from its foot. */
const showTop = ({ root }: Widget): void =>
  root.querySelector("[data-action=back], .view h2")?.scrollIntoView({ block: "nearest" });

/** Throws if it can't start; a mistake in the options comes worded, as `explained`. */
export async function mount(element: HTMLElement, option: ReadOption, hosting: Hosting = {}): Promise<Guest> {
  const options = GUEST_CATALOG.readOptions(option);
  const theme = themeOption(options.theme);
  const isArticleLook =
    !theme && (/^(article|artigo)$/i.test(options.theme ?? "") || isPart(options.view?.toLowerCase() ?? ""));
  let home = CATALOG.home;
  const widget = new Widget(element, {
    catalog: GUEST_CATALOG,
    embedded: true,
    lang: pickLang(options.lang, hosting.lang),
    styles: [styles],
    frame(self, view) {
      standing.refreshSoon();
      return guestFrame(self, view, home, standing);
    },
    navigate: (self, view) => self.open(view).then(() => showTop(self), self.fail),
  });
  const standing: StandingKeeper = new StandingKeeper(widget, () => {
    widget.update();
    hosting.standingChanged?.();
  });

  const wear = ({ dark, hasLightText, ink, paper, font, fontSize }: Look): void => {
    // With no background of its own, its colours must suit the very text around it.
    widget.setting.theme = theme ?? ((isArticleLook ? hasLightText : dark) ? "dark" : "light");
    for (const [name, value] of Object.entries({ ink, paper, font, size: fontSize }))
      element.style.setProperty(`--article-${name}`, value);
    widget.update();
  };
  const follow = (): void => wear(hosting.look ?? lookAround(element));
  const undoings = hosting.look ? [] : [watchLook(follow), keepKeys(widget.root)];
  const destroy = (): void => {
    for (const undo of undoings) undo();
    widget.destroy();
  };
  element.toggleAttribute("data-article-look", isArticleLook);
  follow();

  try {
    const start = await guestStart(options);
    home = start.view;
    await widget.open(start.view, start);
    await standing.refresh().catch(() => {});
    return { widget, standing, wear, destroy };
  } catch (error) {
    destroy();
    throw isMistake(error) ? { explained: widget.explain(error, true).join(" ") } : error;
  }
}

/** Writes a figure into `element`. Throws as `mount` does. */
export async function mountFigure(
  element: HTMLElement,
  option: ReadOption,
  hosting: Hosting = {},
): Promise<Figure> {
  const options = GUEST_CATALOG.readOptions(option);
  const lang = pickLang(options.lang, hosting.lang);
  const { showFigure, problems } = await loadParts();
  try {
    return await showFigure(element, lang, await huntStateIn(options), options);
  } catch (error) {
    throw isMistake(error) ? { explained: explainError(error, lang, problems, true).join(" ") } : error;
  }
}
