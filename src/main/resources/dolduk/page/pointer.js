// Buttons that stand for sets or for a position. Pointing at one, or focusing it, shows them on the board; pressing it
// keeps them there from turn to turn. A set is its place in the page's table, and a position is a pair of those.

class Pointer {
  constructor(board) {
    this.board = board;
    this.buttons = new Map();
    this.pinned = null;
  }

  /** Draws a turn's board and makes its buttons afresh. One with the same key as before keeps the focus. */
  duringTurn(drawBoard, makeButtons) {
    const focused = document.activeElement?.dataset.key;
    this.drawBoard = drawBoard;
    this.showsOtherPosition = true;
    this.buttons.clear();
    makeButtons();
    this.pin(this.pinned);
    this.focus(focused);
  }

  button(key, values, classes, ...content) {
    const button = html("button", { class: classes, "data-key": key, "aria-pressed": key === this.pinned }, ...content);
    button.onmouseenter = button.onfocus = () => this.show(values);
    button.onmouseleave = button.onblur = () => this.showPinned();
    button.onclick = () => this.pin(this.pinned === key ? null : key);
    this.buttons.set(key, { button, values });
    return button;
  }

  focus(key) {
    this.buttons.get(key)?.button.focus({ preventScroll: true });
  }

  pin(key) {
    this.pinned = key;
    for (const [own, { button }] of this.buttons) button.setAttribute("aria-pressed", own === key);
    this.showPinned();
  }

  showPinned() {
    this.show(this.buttons.get(this.pinned)?.values ?? []);
  }

  show(values) {
    const position = values.find(Array.isArray);
    if (position) this.board.drawStones(position);
    else if (this.showsOtherPosition) this.drawBoard();
    this.showsOtherPosition = Boolean(position);
    this.board.mark(position ? [] : [...new Set(values.flatMap(set => this.board.points(set)))]);
  }
}
