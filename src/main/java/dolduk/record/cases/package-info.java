/**
 * This package parses the {@code .test} files that hold a program's test cases, and appends cases to them. It does not
 * run the cases.
 */
@NullMarked
package dolduk.record.cases;

import org.jspecify.annotations.NullMarked;
