/** Values in words for people, shared by every front end. Nothing here prints, and nothing reads a message. */
@NullMarked
package dolduk.app.report;

import org.jspecify.annotations.NullMarked;
