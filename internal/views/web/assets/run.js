/** Replaces HTML that the server rendered, and keeps the reader's focus and scrolling. @param {Element} target @param {string} html */
export function replaceContent(target, html) {
  const stops = () => [...target.querySelectorAll("a, [tabindex]")];
  const before = stops().map((stop) => ({ left: stop.scrollLeft, top: stop.scrollTop, focused: stop === document.activeElement }));
  target.innerHTML = html;
  stops().slice(0, before.length).forEach((stop, i) => {
    stop.scrollTo(before[i]);
    if (before[i].focused) stop.focus({ preventScroll: true });
  });
}

// A run that is being played, perhaps by another process, is read again every few seconds.
const figures = document.getElementById("figures");
const timer = setInterval(async () => {
  if (figures?.dataset.status !== "running") return clearInterval(timer);
  const page = await fetch(location.href).then((response) => response.text(), () => "");
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("figures");
  if (!fresh) return;
  figures.dataset.status = fresh.dataset.status;
  replaceContent(figures, fresh.innerHTML);
}, 3000);
