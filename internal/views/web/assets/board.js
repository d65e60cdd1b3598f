// Draws positions as SVG. A square is 100 units wide.
import { fileName, parse, rankName, squaresIn } from "./position.js";

/** @typedef {import("./position.js").Square} Square */
/** @typedef {import("./position.js").Man} Man */

const widestWindow = 18;

/** @param {Element} parent @param {string} name @param {Record<string, string | number>} attributes @returns {Element} */
function add(parent, name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {Element} svg @param {string} piece @param {number} x @param {number} y */
function addPiece(svg, piece, x, y, size = 1) {
  const side = piece < "a" ? "white" : "black";
  add(svg, "use", { href: "#piece-" + piece.toLowerCase(), class: side, transform: `translate(${x} ${y}) scale(${size})` });
}

/**
 * Draws a grid with its coordinates. The result's `place` gives a square's box.
 * @param {{file: number, rank: number, files: number, ranks: number}} area @param {boolean} flipped
 * @param {Square[]} moved @param {(file: number) => string} nameFile @param {string} caption
 */
function grid(area, flipped, moved, nameFile, caption, home = Infinity) {
  const figure = document.createElement("figure");
  const svg = add(figure, "svg", { viewBox: `0 0 ${100 * area.files} ${100 * area.ranks}`, role: "img", "aria-label": caption || "The board" });
  const place = (/** @type {number} */ file, /** @type {number} */ rank) => ({
    x: 100 * (flipped ? area.file + area.files - 1 - file : file - area.file),
    y: 100 * (flipped ? rank - area.rank : area.rank + area.ranks - 1 - rank),
    width: 100, height: 100,
  });
  const size = Math.min(36, 2.6 * area.files);
  for (let file = area.file; file < area.file + area.files; file++) {
    for (let rank = area.rank; rank < area.rank + area.ranks; rank++) {
      const box = place(file, rank), outside = Math.min(file, rank) < 0 || Math.max(file, rank) >= home;
      add(svg, "rect", { ...box, class: ((file + rank) % 2 ? "light" : "dark") + (outside ? " outside" : "") });
      if (moved.some((square) => square.file === file && square.rank === rank)) add(svg, "rect", { ...box, class: "moved" });
      if (box.x === 0) add(svg, "text", { x: 3, y: box.y + size, "font-size": size }, rankName(rank));
      if (box.y === 100 * (area.ranks - 1)) add(svg, "text", { x: box.x + 97, y: box.y + 96, "font-size": size, "text-anchor": "end" }, nameFile(file));
    }
  }
  if (caption) figure.appendChild(document.createElement("figcaption")).textContent = caption;
  return { figure, svg, place };
}

/** The smallest square that holds the men, or if that is too large, one around the focus. @param {Man[]} men @param {Square | undefined} focus */
function windowOn(men, focus) {
  const centre = focus ?? men[0] ?? { file: 4, rank: 4 };
  const ends = (/** @type {"file" | "rank"} */ axis) => {
    const all = [0, 7, centre[axis], ...men.map((man) => man[axis])];
    return [Math.min(...all), Math.max(...all)];
  };
  const [files, ranks] = [ends("file"), ends("rank")];
  const side = Math.min(widestWindow, Math.max(files[1] - files[0], ranks[1] - ranks[0]) + 1);
  const start = (/** @type {number[]} */ [low, high], /** @type {number} */ at) => high - low < side
    ? low - Math.floor((side - 1 - high + low) / 2)
    : Math.min(Math.max(at - side / 2, low), high - side + 1);
  return { file: start(files, centre.file), rank: start(ranks, centre.rank), files: side, ranks: side };
}

/** @param {Man[]} men @param {Square[]} moved @param {string} domain @param {boolean} flipped @returns {HTMLElement} */
function closeView(men, moved, domain, flipped) {
  [men, moved] = [men.filter((man) => man.domain === domain), moved.filter((square) => square.domain === domain)];
  const area = windowOn(men, moved.at(-1));
  const inside = (/** @type {Man} */ m) => m.file >= area.file && m.file < area.file + area.files && m.rank >= area.rank && m.rank < area.rank + area.ranks;
  const far = men.filter((man) => !inside(man)).map((man) => man.piece + fileName(man.file) + rankName(man.rank));
  const caption = [domain && "Domain " + domain, far.length && "Further off: " + far.join(" ")].filter(Boolean).join(". ");
  const { figure, svg, place } = grid(area, flipped, moved, fileName, caption, 8);
  for (const man of men.filter(inside)) addPiece(svg, man.piece, place(man.file, man.rank).x, place(man.file, man.rank).y);
  return figure;
}

/** @param {Man[]} men @param {number[]} size @param {Square[]} moved @param {string} chosen @param {boolean} flipped @param {(domain: string) => void} choose */
function matrixView(men, [files, ranks], moved, chosen, flipped, choose) {
  const cell = (/** @type {string} */ domain) => squaresIn(domain.toLowerCase())[0];
  const { figure, svg, place } = grid({ file: 0, rank: 0, files, ranks }, flipped, moved.map((square) => cell(square.domain)),
    (file) => fileName(file).toUpperCase(), "The matrix of domains");
  figure.className = "matrix";
  for (const [domain, dwellers] of Map.groupBy(men, (man) => man.domain)) {
    const box = place(cell(domain).file, cell(domain).rank), across = Math.ceil(Math.sqrt(dwellers.length));
    dwellers.forEach((man, i) => addPiece(svg, man.piece, box.x + 100 / across * (i % across), box.y + 100 / across * Math.floor(i / across), 1 / across));
    const target = add(svg, "rect", { ...box, fill: "transparent", tabindex: 0, role: "button", "aria-label": "Domain " + domain });
    target.addEventListener("click", () => choose(domain));
    target.addEventListener("keydown", (event) => event.key === "Enter" && choose(domain));
  }
  add(svg, "rect", { ...place(cell(chosen).file, cell(chosen).rank), class: "chosen" });
  return figure;
}

/**
 * Shows a position. In a matrix, the close view follows the last move until a domain is chosen.
 * @param {HTMLElement} board @param {string} fen @param {string} move
 */
export function draw(board, fen, move, flipped = false, chosen = "") {
  const key = [fen, move, flipped, chosen].join();
  if (board.dataset.drawn === key) return;
  Object.assign(board.dataset, { drawn: key, fen });
  const { men, matrix } = parse(fen), moved = squaresIn(move);
  const domain = chosen || (moved.at(-1) ?? men.find((man) => man.piece === "K")).domain;
  const overview = matrix ? [matrixView(men, matrix, moved, domain, flipped, (other) => draw(board, fen, move, flipped, other))] : [];
  board.replaceChildren(...overview, closeView(men, moved, domain, flipped));
}

/** @param {Element} player @param {string} score @param {number | null | undefined} seconds */
export function showPlayer(player, score, seconds) {
  const whole = Math.floor(seconds ?? 0);
  const clock = seconds < 60 ? seconds?.toFixed(1) : `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  player.querySelector(".score").textContent = score;
  player.querySelector(".clock").textContent = seconds == null ? "" : clock;
}
