// The match page starts here. It shows who won, how long the games were, and how they began.

import { Board } from "../shared/board/board.js";
import { followLook } from "../shared/board/look.js";
import { byId, html, setChildren, setText, svg } from "../shared/dom.js";
import { makeLanguageSwitch, parseBilingual } from "../shared/language.js";
import { grouped, playerName, tr, trn } from "../shared/messages.js";
import { makeThemeToggle } from "../shared/theme.js";
import { drawBars } from "./plot.js";
import "./match.css";

/** @import { Shape } from "../shared/board/layout.js" */
/** @import { Colour, Scene } from "../shared/board/scene.js" */

/**
 * @typedef {object} Share The games that had one outcome, with the 95% confidence interval for that outcome's
 *   probability.
 * @property {"a" | "b" | Colour | "draws" | "unfinished"} who
 * @property {number} games
 * @property {number} [low] The bounds are left out if the games are not a random sample.
 * @property {number} [high]
 */

/**
 * @typedef {object} Report
 * @property {string} program
 * @property {string} heading
 * @property {string} verdict
 * @property {string[]} notes
 * @property {number} games
 * @property {Share[]} shares
 * @property {string} meanLength
 * @property {Record<number, number>} lengths The number of games of each length.
 * @property {string} meanBranching
 * @property {number[]} branching The mean number of legal moves at the first move, the second, and so on.
 * @property {Colour} mover Who moves first.
 * @property {{ move: string, point?: number, games: number, score: number }[]} openings
 * @property {Shape} shape
 * @property {Scene} scene
 */

/** A heat map is never more opaque than this, so that its labels stay readable. */
const HOTTEST = 0.75;

/** @type {Report} */
const report = parseBilingual(byId("data").textContent);
followLook(report.shape.look);

/** @param {number} fraction */
const percent = (fraction) => Math.round(100 * fraction);

/** @param {Share} share */
function shareRow({ who, games, low, high }) {
  const heading = {
    a: tr("A wins"),
    b: tr("B wins"),
    black: tr("Won by {0}", playerName("black")),
    white: tr("Won by {0}", playerName("white")),
    draws: tr("Draws"),
    unfinished: tr("Unfinished"),
  }[who];
  const along = (/** @type {number} */ part) => `${100 * part}%`;
  const bar = svg(
    "svg",
    { "aria-hidden": true },
    svg("rect", { class: "track", width: "100%", height: 20 }),
    svg("rect", { class: "bar", width: along(games / report.games), y: 3, height: 14 }),
    svg("line", { class: "rule", x1: "50%", x2: "50%", y2: 20 }),
  );
  let share = `${percent(games / report.games)}%`;
  if (low !== undefined && high !== undefined) {
    bar.append(svg("line", { class: "interval", x1: along(low), x2: along(high), y1: 10, y2: 10 }));
    share = tr("{0}% ({1} to {2})", ...[games / report.games, low, high].map(percent));
  }
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, heading),
    html("td", {}, grouped(games)),
    html("td", {}, share),
    html("td", {}, bar),
  );
}

/** Adds up the games and the scores of all the first moves that start on the same point. */
function openingsByPoint() {
  /** @type {Map<number, { games: number, points: number }>} */
  const byPoint = new Map();
  for (const { point, games, score } of report.openings) {
    if (point === undefined) continue;
    const before = byPoint.get(point) ?? { games: 0, points: 0 };
    byPoint.set(point, { games: before.games + games, points: before.points + games * score });
  }
  return [...byPoint];
}

/**
 * @param {string} id
 * @param {[point: number, level: number, label: number][]} spots Each level is from 0 to 1.
 */
function drawHeatMap(id, spots) {
  new Board(byId(id), report.shape).show({
    ...report.scene,
    heat: Object.fromEntries(spots.map(([point, level]) => [point, HOTTEST * level])),
    labels: Object.fromEntries(spots.map(([point, , label]) => [point, String(Math.round(label))])),
  });
}

function showReport() {
  document.title = tr("A match of {0}", report.program);
  setText("title", document.title);
  setText("verdict", report.verdict);
  setText("heading", report.heading);
  setText("notes", report.notes.join("\n"));
  setChildren(byId("shares"), report.shares.map(shareRow));

  /** @type {[number, number][]} */
  const lengths = Object.entries(report.lengths).map(([length, games]) => [Number(length), games]);
  drawBars(byId("lengths"), lengths, tr("moves in the game"), "sum");
  setText("mean-length", report.meanLength);
  /** @type {[number, number][]} */
  const branching = report.branching.map((legal, i) => [i + 1, legal]);
  drawBars(byId("branching"), branching, tr("number of the move"), "mean");
  setText("mean-branching", report.meanBranching);

  const starts = openingsByPoint();
  const most = Math.max(...starts.map(([, { games }]) => games));
  drawHeatMap(
    "played",
    starts.map(([point, { games }]) => [point, games / most, games]),
  );
  drawHeatMap(
    "scored",
    starts.map(([point, { games, points }]) => [point, points / games, (100 * points) / games]),
  );
  setText(
    "scored-legend",
    tr("{0}'s score, in per cent. A game that nobody won counts half.", playerName(report.mover)),
  );
  setChildren(
    byId("openings"),
    report.openings.map(({ move, games, score }) =>
      html(
        "li",
        {},
        trn(games, "{0} scored {1}% in {2} game", "{0} scored {1}% in {2} games", move, percent(score), grouped(games)),
      ),
    ),
  );
}

makeThemeToggle("dark");
makeLanguageSwitch("language", showReport);
showReport();
