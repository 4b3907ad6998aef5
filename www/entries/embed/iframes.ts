// Fits each `iframe.bingo-book` to its content, and tells it how the article looks.
import { growth } from "./anchor.ts";
import { lookAround, watchLook } from "./look.ts";

const MAX_HEIGHT = 20_000;

export function watchIframes(): void {
  const frames = (): HTMLIFrameElement[] => [
    ...document.querySelectorAll<HTMLIFrameElement>("iframe.bingo-book"),
  ];
  const tellLook = (frame: HTMLIFrameElement): void =>
    frame.contentWindow?.postMessage({ type: "bingo-book:look", look: lookAround(frame) }, "*");
  let isWatching = false;

  addEventListener("message", ({ source, data }) => {
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (!frame || data?.type !== "bingo-book:height" || !(data.height > 0)) return;
    frame.style.height = `${Math.min(data.height, MAX_HEIGHT)}px`;
    growth.observe(frame);
    tellLook(frame);
    if (!isWatching) watchLook(() => frames().forEach(tellLook));
    isWatching = true;
  });
  for (const frame of frames()) {
    growth.observe(frame);
    frame.contentWindow?.postMessage({ type: "bingo-book:measure" }, "*");
  }
}
