// Makes the standalone page installable, and usable offline.
import { TEXTS } from "../../shell/texts.ts";
import type { Widget } from "../../shell/widget.ts";

export function goOffline(widget: Widget): void {
  const link = (rel: string, file: string): HTMLLinkElement =>
    Object.assign(document.createElement("link"), { rel, href: `pkg/app/${file}` });
  document.head.append(link("manifest", "manifest.webmanifest"), link("apple-touch-icon", "icon-192.png"));
  try {
    const workers = navigator.serviceWorker;
    let hasRelease = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      const text = TEXTS[widget.lang];
      if (hasRelease)
        widget.notices.show({
          lines: [text.newRelease],
          action: { label: text.reload, press: () => location.reload() },
        });
      hasRelease = true;
    });
    workers
      .register("sw.js", { updateViaCache: "none" })
      .then((registration) => registration.update())
      .catch(() => {});
  } catch {
    // Plain http and some private modes have no service workers. The page works without.
  }
}
