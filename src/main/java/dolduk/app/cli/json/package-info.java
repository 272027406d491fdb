/** The JSON that commands print. Its fields are a contract, so they are kept apart from the prose in {@code report}. */
@NullMarked
package dolduk.app.cli.json;

import org.jspecify.annotations.NullMarked;
