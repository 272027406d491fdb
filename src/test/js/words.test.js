// Holds each page's Korean to its English.

import assert from "node:assert/strict";
import { test } from "node:test";
import { KOREAN as PLAYGROUND_KOREAN } from "../../main/js/playground/playground-korean.js";
import { ENGLISH as PLAYGROUND_ENGLISH } from "../../main/js/playground/playground-words.js";
import { KOREAN } from "../../main/resources/dolduk/page/korean.js";
import { ENGLISH } from "../../main/resources/dolduk/page/words.js";

/** @type {[page: string, english: Record<string, unknown>, korean: Record<string, unknown>][]} */
const TABLES = [
  ["the replay page", ENGLISH, KOREAN],
  ["the playground", PLAYGROUND_ENGLISH, PLAYGROUND_KOREAN],
];

/** Those that read the same in both languages. */
const WORDLESS = ["figure", "share", "title", "ownWork", "counter", "withMend", "playerA", "playerB"];

/**
 * Each word, with its parameters if it has any. ESLint sees to it that they are used.
 * @param {Record<string, unknown>} table
 */
const signatures = (table) =>
  Object.fromEntries(
    Object.entries(table).map(([word, entry]) => [
      word,
      typeof entry === "function" ? String(entry).split("=>")[0].trim() : "",
    ]),
  );

for (const [page, english, korean] of TABLES) {
  test(`every word of ${page} has its Korean, with the same arguments`, () => {
    assert.deepEqual(signatures(korean), signatures(english));
  });

  test(`no word of ${page} is left in English`, () => {
    const left = Object.keys(korean).filter((word) => !/[가-힣]/.test(String(korean[word])));
    assert.deepEqual(
      left.filter((word) => !WORDLESS.includes(word)),
      [],
    );
  });
}
