/**
 * The playground is a web page with the interpreter embedded in it. {@code PlaygroundPage} writes the page. This
 * package's other classes run in the browser, where the page's scripts reach them through {@code PlaygroundService}.
 */
@NullMarked
package dolduk.app.web.playground;

import org.jspecify.annotations.NullMarked;
