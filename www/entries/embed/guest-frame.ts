// What stands around a view in an article: the way back, and the way to the full page.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../kit/controls.ts";
import { TEXTS } from "../../shell/texts.ts";
import type { Widget } from "../../shell/widget.ts";
import { isPart } from "./catalog.ts";
import { pageAddress, type StandingKeeper } from "./standing.ts";
import { GUEST_TEXTS } from "./texts.ts";

function openLink(widget: Widget, standing: StandingKeeper): TemplateResult {
  // The tap itself may have changed the scenario, by leaving a field. A tab may only open at once.
  const openLate = (event: Event): void => {
    // The latest link may be newer than the last redraw.
    if (standing.latest) (event.currentTarget as HTMLAnchorElement).href = standing.latest.link;
    const tab = standing.isCurrent ? null : open();
    if (!tab) return;
    event.preventDefault();
    tab.opener = null;
    standing.refresh().then(
      ({ link }) => tab.location.replace(link),
      (error) => {
        tab.close();
        widget.fail(error);
      },
    );
  };
  const link = standing.latest?.link ?? pageAddress(widget.site, widget.viewName, {});
  return html`<a href=${link} target="_blank" rel="noopener" @click=${openLate}
    >${TEXTS[widget.lang].openFull}</a
  >`;
}

/** `home` is the view that the article asked for. */
export function guestFrame(
  widget: Widget,
  view: TemplateResult,
  home: string,
  standing: StandingKeeper,
): TemplateResult {
  const title = widget.catalog.title(home, widget.lang);
  const back = { name: "back", label: title, icon: "left", press: () => widget.show(home) } as const;
  const text = TEXTS[widget.lang];
  return html`<div class="page ${isPart(home) ? "small" : ""}">
    ${widget.viewName === home ? nothing : html`<div>${button(widget, back)}</div>`}
    ${isPart(home) ? html`<h2 class="view-title">${title}</h2>` : nothing} ${view}
    <p class="colophon row spread">
      <span>${isPart(home) ? GUEST_TEXTS[widget.lang].unofficialTool : text.unofficialShort}</span>${openLink(widget, standing)}
    </p>
  </div>`;
}
