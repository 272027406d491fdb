/** This package parses and extends the {@code .test} files that hold a program's test cases. It does not run them. */
@NullMarked
package dolduk.record.cases;

import org.jspecify.annotations.NullMarked;
