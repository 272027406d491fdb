package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Notation;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Word;
import dolduk.diagnostic.WordList;
import dolduk.diagnostic.text.Language;
import dolduk.diagnostic.text.Wording;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.record.RecordText;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.engine.Wanted;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds the facts from which the text of {@link Refusal#reason} is built. A move consists of parts, each a point or a
 * word, and a program's {@code get} statement accepts one part at a time.
 *
 * @param given the message of the {@code refuse} statement, if the turn reached one
 * @param wanted what the program would have accepted, if one of the move's parts was wrong or missing
 * @param koMark whether the record marks the move with SGF's {@code KO}
 */
@Internal
public record RefusalReason(
        Verdict verdict,
        String given,
        @Nullable Move move,
        @Nullable Wanted wanted,
        Notation notation,
        Men men,
        boolean koMark) {
    /**
     * Says whether the game has stones, pieces, or pieces of sides with their own names (such as Red). That decides
     * whether a reason says "a white stone", "a white piece" or "an enemy piece".
     */
    public enum Men {
        STONES,
        PIECES,
        PIECES_OF_NAMED_SIDES
    }

    private static final int MOST_LISTED = 8;

    RefusalReason despiteKoMark() {
        return new RefusalReason(verdict, given, move, wanted, notation, men, true);
    }

    /** Returns the reason as text in the current language. */
    public String text() {
        return koMark
                ? tr(
                        "{0} (the record marks this move with KO[], to have it played even if illegal, but the program decides)",
                        plainText())
                : plainText();
    }

    private String plainText() {
        return switch (verdict) {
            case ACCEPTED -> given;
            case REFUSED -> given.isEmpty() ? tr("the program refuses it") : given;
            case UNCHANGED -> tr("the program reached its end without changing the board");
            case OFF_BOARD -> tr("the point is off the board");
            case OCCUPIED -> tr("the point is occupied");
            case NO_PASSING -> tr("this program allows no pass here");
            case GAME_OVER -> tr("the game is over");
            case NOT_OFFERED, INCOMPLETE, TOO_LONG ->
                misfit(Objects.requireNonNull(move).parts(), Objects.requireNonNull(wanted));
        };
    }

    /**
     * Tells whether the reason for a refusal contains a text that the user gave. The reason is produced in that text's
     * language, so that Korean is compared with Korean.
     */
    public static boolean mentions(String text, Supplier<String> reason) {
        String wanted = RecordText.plain(text);
        return RecordText.plain(Language.ofText(wanted).during(reason)).contains(wanted);
    }

    private String misfit(List<Part> parts, Wanted wanted) {
        String before = String.join("-", names(parts.subList(0, wanted.partsTaken())));
        Step get = wanted.get();
        if (get == null) {
            return tr("the move is complete after {0}, so nothing can come next", before);
        } else if (verdict == Verdict.INCOMPLETE) {
            return wanted.parts().isEmpty()
                    ? tr("the move is not complete, and nothing legal can follow {0}", before)
                    : tr("the move is not complete: after {0} comes {1}", before, listed(wanted.parts()));
        }
        Part given = parts.get(wanted.partsTaken());
        String offer = offer(get, wanted, given instanceof Point);
        return before.isEmpty()
                ? tr("{0} is not what is wanted: {1}", notation.part(given), offer)
                : tr("{0} is not what is wanted after {1}: {2}", notation.part(given), before, offer);
    }

    /** Describes what a {@code get} accepts, as in "a white stone of TARGETS (A6 or B5), or queen". */
    private String offer(Step get, Wanted wanted, boolean setIsKnown) {
        List<Part> points = new ArrayList<>(wanted.parts());
        points.removeIf(Word.class::isInstance);
        String words =
                listed(wanted.parts().subList(points.size(), wanted.parts().size()));
        Offer.Form form = get.offer().form();
        Wording prompt = get.offer().prompt();
        if (prompt != null) {
            return wanted.parts().isEmpty() || !(setIsKnown || form == null)
                    ? prompt.text()
                    : prompt.text() + " (" + listed(wanted.parts()) + ")";
        }
        if (form == null) {
            return words;
        }
        String kind = switch (form) {
            case EMPTY -> tr("an empty point");
            case ANY -> tr("a point");
            case OWN, OTHER, BLACK, WHITE -> man(Objects.requireNonNull(form.colour(wanted.side())), wanted.side());
        };
        String point = among(kind, get.among(), setIsKnown ? points : null);
        return words.isEmpty() ? point : trc("a point, or words", "{0}, or {1}", point, words);
    }

    /**
     * Describes a stone or piece of that colour. If the program gives the sides its own names, it says "friendly" or
     * "enemy", since such a name may not work as an adjective.
     */
    private String man(Colour colour, Colour mover) {
        return switch (men) {
            case STONES -> tr("a {0} stone", colour.worded());
            case PIECES -> tr("a {0} piece", colour.worded());
            case PIECES_OF_NAMED_SIDES -> colour == mover ? tr("a friendly piece") : tr("an enemy piece");
        };
    }

    /**
     * Describes a kind of point, adding the set that the point must belong to, if any. The set's members are listed
     * too, unless {@code members} is null.
     */
    private String among(String kind, @Nullable Term among, @Nullable List<Part> members) {
        if (among == null) {
            return kind;
        }
        String set = among.span().oneLine();
        if (members == null) {
            return trc("a point of a set", "{0} of {1}", kind, set);
        }
        return members.isEmpty()
                ? tr("{0} of {1} (there is none)", kind, set)
                : trc("a point of a set", "{0} of {1} ({2})", kind, set, listed(members));
    }

    /** Lists parts, as in {@code A1, B1 or C1}. */
    private String listed(List<Part> parts) {
        return parts.size() > MOST_LISTED + 1
                ? tr(
                        "{0} or one of {1} more",
                        String.join(", ", names(parts.subList(0, MOST_LISTED))), parts.size() - MOST_LISTED)
                : WordList.or(names(parts));
    }

    private List<String> names(List<Part> parts) {
        List<String> names = new ArrayList<>();
        for (Part part : parts) {
            names.add(notation.part(part));
        }
        return names;
    }
}
