/** This package builds the JSON that commands print. Scripts rely on its fields, so they must stay as they are. */
@NullMarked
package dolduk.app.cli.json;

import org.jspecify.annotations.NullMarked;
