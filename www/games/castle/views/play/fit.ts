// Makes a whole turn fit a phone's screen: the map takes the height that the buttons leave.
import { Memo } from "../../../../kit/memo.ts";

/** The same as in phone.css. */
const UPRIGHT = "(max-width: 599px) and (min-height: 480px)";
const SIDEWAYS = "(min-width: 560px) and (max-height: 479px)";
/** With less height than this under the page's head, the turn gets the whole screen. */
const LEAST_HEIGHT = 440;

export class ScreenFit {
  readonly #scrolled = new Memo<void>();

  /** Call after each redraw. */
  apply(turn: HTMLElement): void {
    const isSideways = matchMedia(SIDEWAYS).matches;
    if (!isSideways && !matchMedia(UPRIGHT).matches) return;
    const above = Math.round(turn.getBoundingClientRect().top + scrollY);
    const needsAll = document.documentElement.clientHeight - above < LEAST_HEIGHT;
    turn.style.setProperty("--above", `${needsAll ? 4 : above}px`);
    // On arriving and on turning the phone, never between two moves.
    this.#scrolled.get([turn, isSideways], () => {
      if (needsAll) scrollTo(0, above - 4);
    });
  }
}
