// How the article around a widget looks. Part of embed.js too, which tells it to iframes.

export interface Look {
  /** The article says that it is dark, or its text is light. */
  dark: boolean;
  hasLightText: boolean;
  ink: string;
  paper: string;
  font: string;
  fontSize: string;
}

const SYSTEM = matchMedia("(prefers-color-scheme: dark)");

/** A colour may be written in any space; mixing it has the browser give sRGB from 0 to 1. */
function isLight(probe: HTMLElement, colour: string): boolean {
  probe.style.outlineColor = `color-mix(in srgb,${colour},${colour})`;
  const channels = getComputedStyle(probe).outlineColor.split(" ").slice(1);
  probe.style.outlineColor = "";
  const [red = 0, green = 0, blue = 0] = channels.map(Number.parseFloat);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 0.5;
}

function opaqueColourBehind(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  const colour = getComputedStyle(element).backgroundColor;
  if (!/rgba|\//.test(colour)) return colour;
  return opaqueColourBehind(element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host);
}

export function lookAround(element: HTMLElement): Look {
  const { color: ink, colorScheme, fontFamily: font, fontSize } = getComputedStyle(element);
  const hasLightText = isLight(element, ink);
  const skin = document.documentElement.classList;
  const followsSystem =
    skin.contains("skin-theme-clientpref-os") || /light dark|dark light/.test(colorScheme);
  const saysDark = followsSystem ? SYSTEM.matches : colorScheme.includes("dark");
  const behind = opaqueColourBehind(element);
  // Text could not be read on a colour like its own, so a picture must lie between them.
  const isPaper = behind && isLight(element, behind) !== hasLightText;
  return {
    dark: hasLightText || saysDark || skin.contains("skin-theme-clientpref-night"),
    hasLightText,
    ink,
    paper: isPaper ? behind : hasLightText ? "#121212" : "#fff",
    font,
    fontSize,
  };
}

/** Calls `changed` when the article may have changed its look. Returns what stops that. */
export function watchLook(changed: () => void): () => void {
  const listening = new AbortController();
  const observer = new MutationObserver(changed);
  for (const element of [document.documentElement, document.body])
    observer.observe(element, { attributes: true });
  SYSTEM.addEventListener("change", changed, listening);
  addEventListener("resize", changed, listening);
  // A skin that fades to its other theme has the old colours at first.
  addEventListener(
    "transitionend",
    ({ target }) => (target as Element).querySelector(".bingo-book,bingo-book") && changed(),
    listening,
  );
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
