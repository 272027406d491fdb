package dolduk.lang.ir;

import java.util.Map;

/** A {@code when} declaration: while the option has this value, the other options have these defaults. */
public record Preset(Option option, String value, Map<Option, Term> defaults) {}
