/** The web front ends: the page that replays a game, and the playground. */
@NullMarked
package dolduk.app.web;

import org.jspecify.annotations.NullMarked;
