// This module decorates the editor's text with colours, highlighted lines and breakpoints. The decorations move with
// each edit.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker } from "@codemirror/view";
import { html } from "../shared/dom.js";

/** @import { RangeValue } from "@codemirror/state" */

/**
 * Defines a state field that holds a set of ranges, and the effect that replaces the whole set.
 * @template {RangeValue} T
 * @param {RangeSet<T>} empty
 */
function layer(empty) {
  /** @type {import("@codemirror/state").StateEffectType<RangeSet<T>>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => empty,
    update: (ranges, change) =>
      change.effects.findLast((effect) => effect.is(set))?.value ?? ranges.map(change.changes),
  });
  return { set, field };
}

class Dot extends GutterMarker {
  /** @param {string} classes */
  constructor(classes) {
    super();
    this.classes = classes;
  }

  toDOM() {
    return html("span", { class: this.classes });
  }
}

export const DOT = new Dot("breakpoint");
/** This dot marks a breakpoint that has no statement to stop at. */
export const HOLLOW_DOT = new Dot("breakpoint hollow");

export const colours = layer(Decoration.none);
export const litLines = layer(Decoration.none);
export const breakpoints = layer(/** @type {RangeSet<GutterMarker>} */ (RangeSet.empty));

export const MARKS = [
  colours.field,
  litLines.field,
  breakpoints.field,
  EditorView.decorations.from(colours.field),
  EditorView.decorations.from(litLines.field),
];
