// The Korean for each entry of words.js. It is model-written; docs/korean.md has the terms and the style.

/** @import { ENGLISH } from "./words.js" */

export const SIDES = { black: "흑", white: "백" };
/** @param {number} number */
export const figure = (number) => number.toLocaleString("ko");
/** @param {number} part */
const percent = (part) => Math.round(100 * part);

/** @type {typeof ENGLISH} */
export const KOREAN = {
  black: SIDES.black,
  white: SIDES.white,
  figure,

  // The board
  board: (black, white) => `판. 흑: ${black.join(", ") || "없음"}. 백: ${white.join(", ") || "없음"}.`,
  point: (name, stone, canBePlayed) =>
    `${name}, ${stone ? SIDES[stone] : "빈자리"}${canBePlayed ? ", 둘 수 있음" : ""}`,
  pointHint: (name, row, column) => `${name}: ${row}행 ${column}열`,
  remembered: (member) => `기억해 둔 국면 ${member}`,
  gone: (member, move) => `${move}번째 수 때의 ${member}`,

  // The header and the controls
  programs: "규칙 프로그램",
  cells: "칸",
  cellsHint: "돌을 선 위가 아니라 칸 안에 그립니다",
  numbers: "번호",
  numbersHint: "프로그램처럼 행과 열을 왼쪽 위부터 셉니다",
  dark: "어둡게",
  game: "대국",
  turn: "턴",
  first: "첫 턴 (Home)",
  previous: "이전 턴 (←)",
  next: "다음 턴 (→)",
  last: "마지막 턴 (End)",
  loop: (from, to) =>
    from === to ? `${to}번째 수를 끝없이 반복할 수 있습니다` : `${from}~${to}번째 수를 끝없이 반복할 수 있습니다`,

  // The record
  recordedResult: (result) => `기보에 적힌 결과: ${result}`,
  comment: "기보의 해설",

  // The verdict
  start: "시작",
  position: "국면",
  setup: "배치 돌",
  move: (number, side, move) => `${number}번째 수: ${SIDES[side]} ${move}`,
  pass: (number, side) => `${number}번째 수: ${SIDES[side]} 패스`,
  refused: "거부",
  error: "오류",
  taken: (count, colour) => `${SIDES[colour]} 돌 ${figure(count)}개를 들어냈습니다.`,
  turned: (count, colour) => `${SIDES[colour]} 돌 ${figure(count)}개를 뒤집었습니다.`,
  stuck: (side) => `${SIDES[side]}은 둘 수 있는 수가 없었습니다.`,
  output: "이 턴의 출력",

  // Notes
  numbered: "굵은 숫자는 프로그램처럼 행을 위에서부터, 열을 왼쪽에서부터 센 것입니다.",
  longGame: (kept) => `대국이 길어서 마지막 ${figure(kept)}턴만 기록했습니다.`,
  unplayed: (moves) => `기보에는 두지 않은 ${figure(moves)}수가 더 있습니다.`,
  noChart: "레이블이 너무 많아서 순서도를 그리지 않았습니다.",
  longTurn: "이 턴은 아주 길어서 앞부분만 표시했습니다.",
  longStoppedTurn: "이 턴은 아주 길어서 앞부분만 표시했고, 판정의 이유는 설명하지 않습니다.",
  longOutput: (all, kept) => `이 턴에 출력한 ${figure(all)}줄 가운데 ${figure(kept)}줄만 기록했습니다.`,

  // The source
  source: "소스",
  held: "참",
  failed: "거짓",
  fold: "접기",
  foldHint: "이 턴에 실행되지 않은 줄을 숨깁니다",
  folded: (count) => `⋯ ${figure(count)}줄`,
  unfoldHint: "이 줄들을 펼칩니다",
  times: (count) => `${figure(count)}번`,

  // The explanation
  why: "이유",
  whyLegend: "판정에 이른 과정",
  omitted: (count) => `검사했지만 싣지 않은 조건 ${figure(count)}개`,
  lineHint: (line, file) => `${file}의 ${line}번째 줄 보기`,
  callHint: "이 호출 펼치기",

  // The flow chart
  path: "경로",
  entry: "시작",
  reached: (names) => `이 턴이 지나간 곳: ${names.join(", ") || "없음"}`,

  // The registers
  registers: "레지스터",
  afterTurn: "이 턴이 끝난 뒤",
  beforeRollback: "되돌리기 전",
  empty: "비어 있음",
  notRecorded: "기록하지 않음",
  earlier: (count) => `앞의 ${figure(count)}개…`,
  moreNotRecorded: (count) => `나머지 ${figure(count)}개는 기록하지 않음`,
  deletedHint: "이 턴에 지워졌습니다",
  goneHint: "이 턴에는 없습니다",
  stones: (count) => `돌 ${figure(count)}개`,
  points: (count) => `자리 ${figure(count)}개`,

  // The report of a match
  matchTitle: (program) => `${program} 대전`,
  results: "결과",
  aShare: "A 승",
  bShare: "B 승",
  blackShare: "흑 승",
  whiteShare: "백 승",
  drawsShare: "무승부",
  unfinishedShare: "끝나지 않음",
  share: (part, low, high) => `${percent(part)}% (${percent(low)}~${percent(high)})`,
  lengths: "길이별 대국 수",
  movesInGame: "대국의 길이(수)",
  branching: "둘 수 있는 수의 평균 개수",
  moveNumber: "몇 번째 수",
  openings: "첫 수",
  opening: (move, score, games) => `${move}: ${figure(games)}판에서 승률 ${percent(score)}%`,
  openingGames: "대국이 시작된 자리",
  openingGamesLegend: "첫 수가 그 자리에서 시작한 대국의 수입니다.",
  openingScores: "그 대국들의 성적",
  openingScoresLegend: (side) => `${SIDES[side]}의 승률(%)입니다. 승자가 없는 대국은 반 판으로 칩니다.`,
};
