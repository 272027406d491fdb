/** Fits a record to a program, and words what does not fit. The front ends share it. */
@NullMarked
package dolduk.app.load;

import org.jspecify.annotations.NullMarked;
