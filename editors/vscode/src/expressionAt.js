// This module finds the expression that a hover evaluates in the debugger. VS Code's default would cut `z-reACT(q)i` in
// three.

const START = /(?:(?<![\p{L}\d_])[szcn]-)*(?:[\p{L}_][\p{L}\p{M}\d_]*|(?<=-)(?=[{(]))|"(?:\\.|[^"\\])*"?|#.*/gu;
const SUBSCRIPT = /^(?!of)[a-z]{1,2}(?![\p{L}\d_])/u;

/**
 * Returns the offset after the bracket that closes the one at `open`, or the line's length if none does.
 * @type {(line: string, open: number) => number}
 */
function afterBrackets(line, open) {
  let depth = 0;
  for (let at = open; at < line.length; at++) {
    if ("({".includes(line[at])) depth++;
    else if (")}".includes(line[at]) && --depth === 0) return at + 1;
  }
  return line.length;
}

/**
 * Returns the range of the name at this column, with its arguments and subscript. A name may have a chain of prefixes
 * such as `n-` and `z-`; the range leaves out any that end before the column.
 * @param {string} line
 * @param {number} column
 * @returns {[start: number, end: number] | undefined}
 */
export function expressionAt(line, column) {
  for (const { 0: head, index } of line.matchAll(START)) {
    let end = index + head.length;
    if (column < index || column >= end) continue;
    if (/^["#]/.test(head)) return undefined;
    if (line[end] === "(" || head.endsWith("-")) {
      end = afterBrackets(line, end);
      if (!head.endsWith("-")) end += SUBSCRIPT.exec(line.slice(end))?.[0].length ?? 0;
    }
    return [index + head.slice(0, column - index).lastIndexOf("-") + 1, end];
  }
  return undefined;
}
