// index.html with `&embed`: a guest that fills an iframe, and talks to embed.js outside it.
import { addressOptions } from "../../shell/work/address.ts";
import { GUEST_CATALOG } from "./catalog.ts";
import { mount } from "./guest.ts";
import type { Look } from "./look.ts";

/** Until embed.js tells it, if it ever does. */
const PLAIN: Look = {
  dark: false,
  hasLightText: false,
  ink: "#202122",
  paper: "#fff",
  font: "sans-serif",
  fontSize: "15px",
};

function reportHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ type: "bingo-book:height", height }, "*");
}

export async function startFrame(element: HTMLElement): Promise<void> {
  addEventListener("hashchange", () => location.reload());
  // A frame can be taller than the screen, so dialogs and notices open beside the last thing touched.
  const noteNear = (event: Event): void => {
    const target = event.composedPath()[0] as Element;
    const top = event instanceof PointerEvent ? event.clientY : target.getBoundingClientRect().top;
    if (!target.closest("dialog, .notices")) element.style.setProperty("--near", `${top}px`);
  };
  addEventListener("pointerup", noteNear);
  addEventListener("keydown", noteNear);
  element.dataset.framed = "";
  element.role = "main";

  const options = addressOptions(GUEST_CATALOG);
  const { widget, wear } = await mount(element, (name) => options[name], { look: PLAIN });
  const page = document.documentElement;
  const dress = (look: Look): void => {
    wear(look);
    Object.assign(page.style, { backgroundColor: look.paper, colorScheme: widget.dark ? "dark" : "light" });
  };
  dress(PLAIN);
  page.lang = widget.lang;
  document.title = `${GUEST_CATALOG.title(widget.viewName, widget.lang)} · Bingo Book`;

  addEventListener("message", ({ source, data }) => {
    // The host's script may load after the last change of height.
    if (data?.type === "bingo-book:measure") reportHeight();
    if (data?.type === "bingo-book:look" && source === parent) dress({ ...PLAIN, ...data.look });
  });
  new ResizeObserver(reportHeight).observe(document.body);
}
