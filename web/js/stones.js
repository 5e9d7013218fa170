// Marks as stones, each with the number of its move. `stones.css` draws them.

/** @import { Decoration } from "./board.js" */
/** @import { Cell, View } from "../generated/messages.js" */

/**
 * Whoever moved first has the black stones.
 * @param {View} view
 * @returns {(cell: Cell, index: number, shown: Decoration) => Decoration} For a cell with a mark.
 */
export function stonesIn({ board, moves, first }) {
  const numbers = new Map(moves.map(({ cell, number }) => [cell, `${number}`]));
  return (cell, index, shown) => {
    if (board.marks[index] === first) shown.looks.push("starter");
    return { ...shown, note: numbers.get(cell) };
  };
}
