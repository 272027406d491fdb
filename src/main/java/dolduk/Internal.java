package dolduk;

import java.lang.annotation.Documented;

/** Marks a member of a public API type that is public only for Dolduk's other packages. It may change at any time. */
@Documented
public @interface Internal {}
