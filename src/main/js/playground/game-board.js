// This is the board on which the user plays. It shows the game, or the move that is being made.

import { Board } from "../shared/board/board.js";
import { followLook } from "../shared/board/look.js";
import { pointsOf, withPicked } from "../shared/board/picking.js";
import { changes, withChanges } from "../shared/board/scene.js";
import { byId, isPressed, makeToggle, setPressed } from "../shared/dom.js";
import { onPress } from "./forms.js";

/** @import { MoveEntry } from "./move-entry.js" */
/** @import { State } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { Scene } from "../shared/board/scene.js" */

/** The playable points get no dots if there are more of them than this, and they are also most of the empty points. */
const MANY_CHOICES = 12;

export class GameBoard {
  /** @type {Board | null} */
  #board = null;
  #drawn = "";
  /**
   * This is the position before the last move, if the board showed it. It tells which stones that move removed.
   * @type {Scene | null}
   */
  #before = null;
  /** @type {{ scene: Scene, at: number } | null} */
  #last = null;
  #session;
  #entry;

  /**
   * @param {Session} session
   * @param {MoveEntry} entry
   */
  constructor(session, entry) {
    this.#session = session;
    this.#entry = entry;
    session.on("rules", () => {
      this.#last = null;
      this.#makeBoard();
    });
    entry.changed.listen(() => this.#draw());
    makeToggle("show-legal", true, () => this.#draw());
    onPress("flip", () => {
      session.keep({ flipped: !session.work.flipped });
      this.#makeBoard();
      this.#draw();
    });
    byId("board").addEventListener("keydown", (event) => event.key === "Escape" && entry.cancel());
    // Highlights belong to a tab, and would only puzzle a player who has not scrolled to that tab.
    const showLights = (/** @type {IntersectionObserverEntry[]} */ seen) =>
      byId("board").classList.toggle("unlit", !seen.at(-1)?.isIntersecting);
    new IntersectionObserver(showLights, { rootMargin: "0px 0px -60px" }).observe(byId("panel"));
  }

  /** @param {number[]} points */
  light(points) {
    this.#board?.light(points);
  }

  /**
   * Shows a position that the program has stored, in place of the game's position. Passing null shows the game again.
   * @param {Scene | null} scene
   */
  preview(scene) {
    byId("remembered").hidden = !scene;
    if (scene) this.#board?.show(scene);
    else this.#draw();
  }

  #makeBoard() {
    const { rules, work } = this.#session;
    const entry = this.#entry;
    const shape = rules && { ...rules.shape, flipped: work.flipped };
    setPressed(byId("flip"), work.flipped);
    // Each side's name goes under its own store, and the near side's store is on the right.
    byId("sides").classList.toggle("reversed", !!shape?.look.stores && (shape.look.near === "black") !== work.flipped);
    // A board translates its tooltips when it is made, so a change of language needs a new board too.
    const drawn = JSON.stringify([shape, document.documentElement.lang]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    if (shape) followLook(shape.look);
    byId("board").replaceChildren();
    this.#board =
      shape &&
      new Board(byId("board"), shape, {
        onPick: (point) => entry.pick(point),
        drags: { onLift: (from) => entry.lift(from), onDrop: (from, to) => entry.drop(from, to) },
      });
    this.#board?.makeCellsToggle("cells");
  }

  #draw() {
    const { state } = this.#session;
    byId("board").classList.toggle("stale", !state);
    if (!state) return;
    if (state.at !== this.#last?.at) this.#before = state.at - 1 === this.#last?.at ? this.#last.scene : null;
    if (!state.inTurn) this.#last = state;
    const scene = this.#entry.parts.length ? this.#halfMade(state) : this.#whole(state);
    const refused = state.why?.move && { ...state.why.move, refused: true };
    byId("board").classList.toggle("undotted", this.#needsNoDots(state, scene));
    this.#board?.show({
      ...scene,
      ...(refused && { move: refused, taken: undefined }),
      movable: this.#movable(state, scene),
    });
  }

  /** @param {State} state */
  #halfMade({ scene, side }) {
    const entry = this.#entry;
    // If the move that was begun cannot be continued, the dots show where a different move can start.
    const choices = entry.choices.length ? entry.choices : entry.starts;
    const shown = withPicked(entry.scene ?? scene, side, entry.parts, choices);
    return { ...shown, taken: changes(scene, shown).taken };
  }

  /**
   * @param {State} state
   * @returns {Scene}
   */
  #whole({ scene, why, count }) {
    const showsChoices = isPressed(byId("show-legal")) || why?.misfit;
    return {
      ...(this.#before ? withChanges(this.#before, scene) : scene),
      ...(count && { agreement: count.agreement, move: undefined }),
      choices: showsChoices ? pointsOf(this.#entry.choices) : [],
    };
  }

  /**
   * Tells whether dots on the points where a move can start would only clutter the board. That is so if those points
   * are most of the empty points. It is also so if they hold the mover's pieces, unless a move has just been refused.
   * @param {State} state
   * @param {Scene} scene
   */
  #needsNoDots({ why }, { black, white, choices = [] }) {
    const stones = new Set([...black, ...white]);
    const empty = (this.#session.rules?.shape.points.length ?? 0) - stones.size;
    if (this.#entry.parts.length) return false;
    if (choices.some((point) => stones.has(point))) return !why && choices.every((point) => stones.has(point));
    return choices.length === empty || (choices.length > MANY_CHOICES && choices.length > empty / 2);
  }

  /**
   * In a game whose moves carry a piece from point to point, returns the points of the mover's pieces. In any other
   * game it returns no points.
   * @param {State} state
   * @param {Scene} shown
   */
  #movable({ scene, side }, shown) {
    const own = new Set(scene[side]);
    const carries = this.#session.legal?.some(([from, to]) => own.has(Number(from)) && typeof to === "number");
    return this.#entry.isOpen && carries ? shown[side] : [];
  }
}
