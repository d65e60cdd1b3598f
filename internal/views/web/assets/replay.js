import { draw, showPlayer } from "./board.js";

const replay = document.getElementById("replay");
const game = JSON.parse(replay.dataset.game);
const plies = [...replay.querySelectorAll(".ply")];
const players = ["white", "black"].map((side) => replay.querySelector(".player." + side));
const [plotLeft, plotWidth, chartWidth] = [44, 424, 480];
let shown = 0, flipped = false;

/** What is known of the search for a move, in brackets; empty if nothing is. */
function thought(move) {
  if (move.book) return " (book)";
  const figures = [];
  if (move.depth) figures.push(`depth ${move.depth}`);
  if (move.seconds !== null) figures.push(`${move.seconds.toFixed(3)} s`);
  return figures.length ? ` (${figures.join(", ")})` : "";
}

/** @param {number} ply how many moves have been played */
function show(ply) {
  shown = Math.min(Math.max(ply, 0), game.moves.length);
  const played = game.moves.slice(0, shown), last = played.at(-1), board = replay.querySelector(".board");
  draw(board, last?.fen ?? game.start_fen, last?.move ?? "", flipped);
  board.before(players[flipped ? 0 : 1]);
  board.after(players[flipped ? 1 : 0]);
  ["white", "black"].forEach((side, i) => {
    const own = played.findLast((move) => move.side === side);
    showPlayer(players[i], own?.score ?? "", own?.clock);
  });
  replay.querySelector(".caption").textContent = last ? `Ply ${shown} of ${game.moves.length}: ${last.san}${thought(last)}` : "The start position";
  plies.forEach((element, i) => element.classList.toggle("current", i === shown - 1));
  const list = replay.querySelector(".moves");
  list.scrollTop = (plies[shown - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
  for (const cursor of replay.querySelectorAll(".cursor")) {
    cursor.setAttribute("transform", `translate(${plotWidth * shown / game.moves.length})`);
  }
  history.replaceState(null, "", "#" + shown);
}

/** @type {Record<string, () => void>} */
const actions = {
  ArrowLeft: () => show(shown - 1),
  ArrowRight: () => show(shown + 1),
  Home: () => show(0),
  End: () => show(game.moves.length),
  f: () => { flipped = !flipped; show(shown); },
};

document.addEventListener("keydown", (event) => {
  const action = actions[event.key === "F" ? "f" : event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("pre")) return;
  event.preventDefault();
  action();
});
for (const button of replay.querySelectorAll("[data-key]")) button.addEventListener("click", actions[button.dataset.key]);
plies.forEach((element, i) => element.addEventListener("click", () => show(i + 1)));
for (const chart of replay.querySelectorAll(".chart svg")) {
  chart.addEventListener("click", (event) => {
    const box = chart.getBoundingClientRect();
    show(Math.round(((event.clientX - box.left) / box.width * chartWidth - plotLeft) / plotWidth * game.moves.length));
  });
}
for (const evidence of replay.querySelectorAll("section pre")) evidence.scrollTop = evidence.scrollHeight; // the fault is at the end
show(parseInt(location.hash.slice(1), 10) || 0);
