/** The Go Text Protocol, version 2, and GoGui's rules extension, with any rule program as the referee. */
@NullMarked
package dolduk.app.gtp;

import org.jspecify.annotations.NullMarked;
