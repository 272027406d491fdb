/** This package offers the searches to Java clients, as part of the public API. */
@NullMarked
package dolduk.search.api;

import org.jspecify.annotations.NullMarked;
