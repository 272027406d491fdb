// This module fills the cards beside the board: the turn's verdict, the notes, and the record's players and result.

import { COLOURS } from "../shared/board/scene.js";
import { byId, html, setChildren, setText, stoneIcon } from "../shared/dom.js";
import { colourName, grouped, playerName, tr, trn, withPhrases } from "../shared/messages.js";

/** @import { Info, Note, Turn } from "./recording.js" */
/** @import { Look } from "../shared/board/look.js" */
/** @import { changes } from "../shared/board/scene.js" */

/** @param {Turn} turn */
export function titleOf({ kind, number, move, written }) {
  if (!move) return kind === "start" ? tr("Start") : kind === "setup" ? tr("Setup stones") : tr("The position");
  const player = playerName(move.colour);
  return written === "pass"
    ? tr("Move {0}: {1} passed", number, player)
    : tr("Move {0}: {1} {2}", number, player, written);
}

/**
 * @param {Turn} turn
 * @param {ReturnType<typeof changes>} changed
 * @param {Look} look
 */
export function showVerdict(turn, { taken, turned }, look) {
  const { move, stop } = turn;
  byId("verdict").classList.toggle("stopped", Boolean(stop));
  byId("verdict").classList.toggle("over", turn.isOver);
  byId("headline").replaceChildren(move ? stoneIcon(move.colour) : "", titleOf(turn));
  byId("outcome").textContent = stop ? (stop.isError ? tr("Error") : tr("Refused")) : turn.standing;
  const effects = [
    ...COLOURS.map((colour) => {
      const count = taken[colour].length;
      if (count && look.pieces !== "stones")
        return trn(count, "{0} {1} piece removed.", "{0} {1} pieces removed.", grouped(count), colourName(colour));
      return (
        count && trn(count, "{0} {1} stone removed.", "{0} {1} stones removed.", grouped(count), colourName(colour))
      );
    }),
    ...COLOURS.map((colour) => {
      const count = turned[colour].length;
      return count && trn(count, "{0} {1} stone turned.", "{0} {1} stones turned.", grouped(count), colourName(colour));
    }),
    ...turn.trace.stuck.map((side) => tr("{0} had no legal move.", playerName(side))),
  ];
  setText("effects", effects.filter(Boolean).join(" "));
  setText("reason", withPhrases(stop?.reason ?? ""));
  setText("hint", stop?.hint ?? "");
  setText("output", turn.output.join("\n"));
  setText("comment", turn.comment);
}

/** @param {Note} note */
function noteText({ kind, values }) {
  const figures = values.map(grouped);
  return {
    longGame: tr("This game is long, so only its last {0} turns are recorded.", ...figures),
    unplayed: trn(
      values[0],
      "The record goes on, with {0} move not played.",
      "The record goes on, with {0} moves not played.",
      ...figures,
    ),
    noChart: tr("The program has too many labels for a flow chart."),
    longTurn: tr("This turn is very long, so only its beginning is lit."),
    longStoppedTurn: tr("This turn is very long, so only its beginning is lit, and its verdict is not explained."),
    longOutput: tr("Of the {0} lines displayed in this turn, {1} are recorded.", ...figures),
  }[kind];
}

/** @param {(Note | string)[]} notes */
export function showNotes(notes) {
  setChildren(
    byId("notes"),
    notes.map((note) => html("li", {}, typeof note === "string" ? note : noteText(note))),
  );
}

/** @param {Info} info */
export function showRecord(info) {
  const players = COLOURS.filter((colour) => info[colour]);
  setChildren(
    byId("players"),
    players.map((colour) => html("span", {}, stoneIcon(colour), html("bdi", {}, info[colour]))),
  );
  byId("players").hidden = players.length === 0;
  setText("event", [info.event, info.date].filter(Boolean).join(" · "));
  setText("result", info.result && tr("Result on record: {0}", info.result));
  byId("record").hidden = !byId("record").textContent.trim();
}
