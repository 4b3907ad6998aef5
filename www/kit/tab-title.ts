// The standalone page's title. A view may put news before it, also while a hidden tab draws nothing.
let title = "";
let news: string | undefined;

function show(): void {
  const whole = news ? `${news} · ${title}` : title;
  // An embed sets no title, and leaves its article's alone.
  if (title && document.title !== whole) document.title = whole;
}

export function setTabTitle(text: string): void {
  title = text;
  show();
}

export function setTabNews(text: string | undefined): void {
  news = text;
  show();
}
