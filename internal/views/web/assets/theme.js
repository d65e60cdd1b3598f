// This runs before the page is drawn, so that a chosen theme does not flash.
const root = document.documentElement;
root.dataset.theme = localStorage.getItem("theme") ?? "";

document.addEventListener("click", (event) => {
  if (event.target.id !== "theme") return;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
});
