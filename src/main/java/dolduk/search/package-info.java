/** Questions about a rule: random games, counts, endless games and differences. No terminal, and no printing. */
@NullMarked
package dolduk.search;

import org.jspecify.annotations.NullMarked;
