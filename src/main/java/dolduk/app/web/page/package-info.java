/** Records a game turn by turn, and writes the self-contained web page that replays it. */
@NullMarked
package dolduk.app.web.page;

import org.jspecify.annotations.NullMarked;
