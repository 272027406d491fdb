// This panel shows the registers and variables. A value is text, the index of a set in the page's table of sets, or a
// position, which is a pair of such indexes.
// A register is a pair of lists, one for each colour, that the rule program fills. A member of a list is "pinned" if
// the user has chosen to keep it highlighted on the board.

import { Layout } from "../shared/board/layout.js";
import { byId, filled, html, setChildren, stoneIcon } from "../shared/dom.js";
import { grouped, tr, trc, trn } from "../shared/messages.js";

/** @import { Highlighter } from "./highlighter.js" */
/** @import { ListChange, ListName, Member, Run, Value } from "./recording.js" */
/** @import { Sets } from "./sets.js" */
/** @typedef {{ members: Member[], size: number }} List */

const MEMBERS_AT_FIRST = 8;
const POINTS_NAMED = 3;

/** @param {ListName} list */
const keyOf = ({ name, colour }) => `${name}(${colour})`;
/** @type {(list: ListName, member: Member) => string} */
const subscriptOf = ({ isTable }, [row, number]) => (isTable ? `${row},${number}` : String(number));

export class Memory {
  /**
   * @param {Run} run
   * @param {Sets} sets
   * @param {Highlighter} highlighter
   */
  constructor(run, sets, highlighter) {
    this.run = run;
    this.sets = sets;
    this.layout = new Layout(run.shape);
    this.highlighter = highlighter;
    /** @type {Set<string>} */
    this.opened = new Set();
    /**
     * This map keeps the last value of each list item that has been shown, so that a pinned item can still be
     * highlighted after the program deletes it.
     * @type {Map<string, { list: ListName, member: Member, move: number }>}
     */
    this.seen = new Map();
  }

  /**
   * Rebuilds the registers and variables at a turn. Each turn records only its changes, so all turns up to it are
   * applied.
   * @param {number} place
   */
  stateAt(place) {
    /** @type {List[]} */
    const lists = this.run.lists.map(() => ({ members: [], size: 0 }));
    /** @type {(Value | string | false)[]} */
    const values = [];
    for (const turn of this.run.turns.slice(0, place + 1)) {
      for (const { list, kept, added, size } of turn.memory.lists) {
        lists[list] = { members: lists[list].members.slice(0, kept).concat(added), size };
      }
      for (const [variable, value] of turn.memory.variables) values[variable] = value;
    }
    return { lists, values };
  }

  /** @param {number} place */
  show(place) {
    const { lists, values } = this.stateAt(place);
    const changes = this.run.turns[place].memory;
    const changed = new Set(changes.variables.map(([variable]) => variable));
    /** @type {HTMLElement[]} */
    const rows = [];
    const filledNames = new Set();
    this.run.lists.forEach((list, number) => {
      const change = changes.lists.find((entry) => entry.list === number);
      if (
        lists[number].size ||
        change?.deleted.length ||
        this.heldIn(list).length ||
        this.highlighter.holds(keyOf(list))
      ) {
        rows.push(...this.listRow(list, lists[number], change, place));
        filledNames.add(list.name);
      }
    });
    this.run.variables.forEach((name, variable) => {
      const value = values[variable];
      const classes = place > 0 && changed.has(variable) ? "changed" : "";
      rows.push(
        html("dt", {}, name),
        html(
          "dd",
          {},
          typeof value === "string" || value === false
            ? html("span", { class: classes }, value || tr("not recorded"))
            : this.highlighter.button({ key: name, values: [value] }, classes, this.describe(value)),
        ),
      );
    });
    const empty = [...new Set(this.run.lists.map((list) => list.name))].filter((name) => !filledNames.has(name));
    if (empty.length)
      rows.push(
        html("dt", { class: "none" }, trc("registers", "empty")),
        html("dd", { class: "none" }, empty.join(" ")),
      );
    setChildren(byId("registers"), rows);
    byId("moment").textContent = this.run.turns[place].isBeforeRollback
      ? tr("before the rollback")
      : tr("after this turn");
    byId("memory").hidden = rows.length === 0;
  }

  /**
   * Returns the members of a list that are pinned or focused, including any that no longer exist in this turn.
   * @param {ListName} list
   */
  heldIn(list) {
    return [...this.seen].filter(([key, seen]) => seen.list === list && this.highlighter.holds(key));
  }

  /**
   * @param {ListName} list
   * @param {List} contents
   * @param {ListChange | undefined} change
   * @param {number} place
   */
  listRow(list, { members, size }, change, place) {
    const listKey = keyOf(list);
    const shown = new Set();
    /** @type {(member: Member, classes: string, lastSeen?: number) => HTMLElement} */
    const chip = (member, classes, lastSeen) => {
      const subscript = subscriptOf(list, member);
      // A deleted member keeps its key, so that it stays pinned. If a new member now has that subscript, a prime (′) is
      // added to tell the two keys apart.
      let key = listKey + subscript;
      while (shown.has(key)) key += "′";
      shown.add(key);
      this.seen.set(key, { list, member, move: lastSeen ?? this.run.turns[place].number });
      const subject = { key, values: [member[2]], lastSeen };
      return this.highlighter.button(subject, classes, html("small", {}, subscript), this.describe(member[2]));
    };
    const foldedBelow = this.opened.has(listKey) ? 0 : members.length - MEMBERS_AT_FIRST;
    const cell = html("dd");
    members.forEach((member, at) => {
      if (at >= foldedBelow || this.highlighter.holds(listKey + subscriptOf(list, member))) {
        cell.append(chip(member, change && at >= change.kept ? "changed" : ""));
      }
    });
    if (shown.size < members.length) {
      const more = html("button", { class: "none" }, tr("{0} earlier…", grouped(members.length - shown.size)));
      more.onclick = () => {
        this.opened.add(listKey);
        this.show(place);
        this.highlighter.focus(listKey);
      };
      cell.prepend(more);
    }
    if (size > members.length)
      cell.append(html("span", { class: "none" }, tr("{0} more not recorded", grouped(size - members.length))));
    for (const member of change?.deleted ?? []) {
      cell.append(filled(chip(member, "deleted"), { title: tr("Deleted during this turn") }, []));
    }
    for (const [key, { member, move }] of this.heldIn(list)) {
      if (!shown.has(key) && !key.endsWith("′"))
        cell.append(filled(chip(member, "deleted", move), { title: tr("Not there in this turn") }, []));
    }
    const values = [...members, ...(size ? [] : (change?.deleted ?? []))]
      .map((member) => member[2])
      .filter(Number.isInteger);
    return [
      html("dt", {}, this.highlighter.button({ key: listKey, values }, "", list.name, stoneIcon(list.colour))),
      cell,
    ];
  }

  /** @param {Value} value */
  describe(value) {
    const points = this.sets.points(value);
    if (Array.isArray(value)) return trn(points.length, "{0} stone", "{0} stones", grouped(points.length));
    if (points.length > POINTS_NAMED) return trn(points.length, "{0} point", "{0} points", grouped(points.length));
    return points.map((point) => this.layout.name(point)).join(" ") || "{}";
  }
}
