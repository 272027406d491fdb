/**
 * The playground: a web page that carries the interpreter. {@code PlaygroundPage} writes the page, and the rest runs inside it, behind
 * {@code PlaygroundService}.
 */
@NullMarked
package dolduk.app.web.playground;

import org.jspecify.annotations.NullMarked;
