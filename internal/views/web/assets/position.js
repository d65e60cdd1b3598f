// Reads the positions and moves of chess and of Infinite Chess. Files and ranks count from 0.

/** @typedef {{domain: string, file: number, rank: number}} Square */
/** @typedef {Square & {piece: string}} Man */
/** @typedef {{men: Man[], matrix: number[] | null}} Position */

const squarePattern = /([A-Z]\d+)?(-?)([a-z]+)(-?\d+)/g;

/** @param {string} text @returns {Square[]} */
export function squaresIn(text) {
  return [...text.matchAll(squarePattern)].map(([, domain, minus, letters, digits]) => {
    const count = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 96, 0);
    const rank = Number(digits);
    return { domain: domain ?? "", file: minus ? -count : count - 1, rank: rank > 0 ? rank - 1 : rank };
  });
}

/** @param {number} file @returns {string} */
export function fileName(file) {
  let name = "";
  for (let count = file < 0 ? -file : file + 1; count > 0; count = Math.floor((count - 1) / 26)) {
    name = String.fromCharCode(97 + ((count - 1) % 26)) + name;
  }
  return file < 0 ? "-" + name : name;
}

/** @param {number} rank @returns {string} */
export const rankName = (rank) => String(rank < 0 ? rank : rank + 1);

/** @param {string} fen @returns {Position} */
export function parse(fen) {
  const [first, second] = fen.split(" ");
  if (/^\d+x\d+$/.test(first)) {
    const men = second.split(",").map((man) => ({ piece: man[0], ...squaresIn(man.slice(1))[0] }));
    return { men, matrix: first === "1x1" ? null : first.split("x").map(Number) };
  }
  const men = first.split("/").flatMap((row, down) =>
    [...row.replace(/\d/g, (gap) => ".".repeat(Number(gap)))].map((piece, file) => ({ piece, domain: "", file, rank: 7 - down })));
  return { men: men.filter((man) => man.piece !== "."), matrix: null };
}
