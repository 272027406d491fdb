/** This package runs a search for a command: it shows progress, applies the limits, and prints and saves the outcome. */
@NullMarked
package dolduk.app.cli.search;

import org.jspecify.annotations.NullMarked;
