/** Written by the build: the bundles and engines, and which of them each view needs before it can draw. */
export interface Preloads {
  files: string[];
  views: Record<string, number[]>;
}

/** Only a hint to the browser: a list from another release costs a few requests and breaks nothing. */
export function preload({ files, views }: Preloads, view: string, folder: string): void {
  for (const index of Object.hasOwn(views, view) ? (views[view] ?? []) : []) {
    const href = folder + files[index];
    const kind = href.endsWith(".js") ? { rel: "modulepreload" } : { rel: "preload", as: "fetch" };
    document.head.append(Object.assign(document.createElement("link"), kind, { crossOrigin: "", href }));
  }
}
