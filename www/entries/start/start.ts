// Inlined in index.html: asks for the view's files at once, and speaks up if the page's script never runs.
import { type Preloads, preload } from "./preload.ts";

declare const PRELOADS: Preloads;

/** Swaps the loading line for one of the document's own explanations. */
function explain(cause: "folder" | "network" | "files"): void {
  if (document.readyState === "loading") {
    addEventListener("DOMContentLoaded", () => explain(cause));
    return;
  }
  const explanation = document.querySelector<HTMLTemplateElement>(`#failure-${cause}`);
  if (explanation) document.getElementById("progress")?.replaceWith(explanation.content);
}

/** A page.js kept in a cache names bundles that a newer release has removed, so a fresh one may do. */
async function recover(): Promise<void> {
  if (location.protocol === "file:") return explain("folder");
  const script = new URL("pkg/page.js", location.href).href;
  const answer = await fetch(script, { cache: "reload" }).catch(() => undefined);
  if (!answer) return explain("network");
  await import(`${script}?${Date.now()}`).catch(() => explain("files"));
}

function isServedOffline(): boolean {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    // A sandboxed frame may not even ask.
    return false;
  }
}

function onError(event: Event): void {
  const isStarting = document.readyState === "loading" || document.getElementById("progress");
  if (isStarting && (event instanceof ErrorEvent || (event.target as Element).id === "page-script")) {
    removeEventListener("error", onError, true);
    recover();
  }
}

addEventListener("error", onError, true);

if (location.protocol !== "file:" && !isServedOffline()) {
  const view = new URLSearchParams(location.search).get("view")?.trim().toLowerCase();
  preload(PRELOADS, view || "hunt", "pkg/page/");
}
