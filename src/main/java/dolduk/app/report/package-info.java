/**
 * This package turns values into text for people, and every front end shares it. It returns the text and never prints.
 */
@NullMarked
package dolduk.app.report;

import org.jspecify.annotations.NullMarked;
