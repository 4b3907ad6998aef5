// A widget inside somebody else's page: no storage, no address, a one-line frame.
import { html, type TemplateResult } from "lit-html";
import { button } from "../../kit/controls.ts";
import { Refusal } from "../../kit/refusal.ts";
import type { ViewName } from "../../shell/contract.ts";
import { linkTo } from "../../shell/link.ts";
import { pickLang, themeOption } from "../../shell/options.ts";
import { toPayload } from "../../shell/scenario.ts";
import { startOf } from "../../shell/start.ts";
import { TEXTS } from "../../shell/texts.ts";
import { Widget } from "../../shell/widget.ts";
import { CATALOG } from "../games.ts";

function guestFrame(widget: Widget, view: TemplateResult, home: ViewName): TemplateResult {
  const text = TEXTS[widget.lang];
  // The link is made as the reader reaches for it, not on every change.
  const refresh = async (event: Event): Promise<void> => {
    const link = event.currentTarget as HTMLAnchorElement;
    const payload = await toPayload(widget.scenario("link")).catch(() => "");
    link.href = linkTo(widget.site, widget.viewName, payload);
  };
  return html`<div class="page">
    ${
      widget.viewName === home
        ? ""
        : html`<div>
            ${button(widget, { label: CATALOG.title(home, widget.lang), icon: "left", press: () => widget.show(home) })}
          </div>`
    }
    ${view}
    <p class="colophon row spread">
      <span>${text.unofficialShort}</span>
      <a
        href="${widget.site.href}index.html?view=${widget.viewName}"
        target="_blank"
        rel="noopener"
        @pointerenter=${refresh}
        @focus=${refresh}
        >${text.openFull}</a
      >
    </p>
  </div>`;
}

/** Throws if it can't start; a mistake in the options comes worded, as `explained`. */
export async function mount(
  element: HTMLElement,
  option: (name: string) => string | null | undefined,
  pageLang: string,
): Promise<Widget> {
  const options = CATALOG.readOptions(option);
  let home = CATALOG.home;
  const widget = new Widget(element, {
    catalog: CATALOG,
    embedded: true,
    lang: pickLang(options.lang, pageLang),
    theme: themeOption(options.theme),
    frame: (self, view) => guestFrame(self, view, home),
    navigate: (self, view) => self.open(view).catch(self.fail),
  });
  try {
    const start = await startOf(options, CATALOG);
    home = start.view;
    await widget.open(start.view, start);
    return widget;
  } catch (error) {
    widget.destroy();
    const isMistake = error instanceof Refusal || (error as Error).name === "BingoBookError";
    throw isMistake ? { explained: widget.explain(error, true).join(" ") } : error;
  }
}
