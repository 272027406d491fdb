package dolduk.app.web.page;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Span;
import dolduk.game.Refusal;
import java.util.Map;

/**
 * Describes a refusal or a run-time error, with the explanation that the debugger's {@code why} command gives.
 *
 * @param line 0 if the move was refused before its turn began
 * @param hint how to correct an error; may be empty
 * @param why the explanation, as {@link ReasonRows} writes it
 */
record Rejection(boolean isError, String reason, String hint, int line, Map<String, Object> why) {
    static Rejection of(Refusal refusal, Map<String, Object> why, SourceListing listing) {
        Span place = refusal.place();
        return new Rejection(
                false, PageText.clipped(refusal.reason()), "", place == null ? 0 : listing.line(place), why);
    }

    static Rejection of(Diagnostic error, Map<String, Object> why, SourceListing listing) {
        return new Rejection(
                true,
                PageText.clipped(error.message()),
                PageText.clipped(error.mend()),
                listing.line(error.span()),
                why);
    }
}
