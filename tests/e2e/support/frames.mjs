import { expect } from "@playwright/test";

/** Waits for 1.5 s in which the page asks for no frame and animates nothing. One that keeps drawing has none. */
export async function expectToComeToRest(page) {
  const activity = async () => {
    const ask = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (step) => ++asked && ask(step);
    await new Promise((resolve) => setTimeout(resolve, 1500));
    window.requestAnimationFrame = ask;
    return [asked, document.querySelector("#bingo-book").shadowRoot.getAnimations().length];
  };
  await expect.poll(() => page.evaluate(activity), { intervals: [0] }).toEqual([0, 0]);
}
