package dolduk.record.moves;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.GameInfo;
import dolduk.record.Limits;
import dolduk.record.OptionSetting;
import dolduk.record.RecordSettings;
import dolduk.record.ResultText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a text into games as PGN and its relatives lay them out: tags such as {@code [Event "…"]}, then the moves among numbers,
 * comments and variations. What a move means is left to the format's reader.
 */
public final class TagPairs {
    /** Dolduk's own tag holds the program's options, as {@code NAME=VALUE} separated by spaces. */
    public static final String OPTIONS_TAG = "DoldukOptions";

    /**
     * This is one game as it was written.
     *
     * @param tags each tag's value without its quotes, keyed by the tag's name in lower case
     * @param moves the words of the main line, without move numbers, annotations and the closing result
     * @param comments the comments, each keyed by the number of moves that come before it
     */
    public record Tagged(
            Map<String, Span> tags, List<Span> moves, Map<Integer, String> comments, List<Problem> warnings) {
        /** Returns a tag's value, or an empty text if the tag is missing or has a placeholder such as {@code ?}. */
        public String tag(String name) {
            Span value = tags.get(name);
            String text = value == null
                    ? ""
                    : value.text().replaceAll("\\\\([\"\\\\])", "$1").strip();
            return text.matches("[?.*]*") ? "" : text;
        }

        /** Returns a tag's value with its place in the file, or null if the tag is missing or has a placeholder. */
        public @Nullable Span filled(String name) {
            return tag(name).isEmpty() ? null : tags.get(name);
        }

        /** Returns the options that the tag {@link #OPTIONS_TAG} gives. */
        public RecordSettings settings() {
            Span tag = filled(OPTIONS_TAG.toLowerCase(Locale.ROOT));
            if (tag == null) {
                return RecordSettings.NONE;
            }
            Map<String, String> options = new LinkedHashMap<>();
            for (String text : tag.text().strip().split(" +", -1)) {
                OptionSetting setting = OptionSetting.parse(text);
                if (setting == null) {
                    throw new UserError(tag, tr("{0} is not NAME=VALUE", Problem.quote(text)), "");
                }
                options.put(setting.name(), setting.value());
            }
            return new RecordSettings(null, options);
        }

        /**
         * Returns the result in SGF's notation, such as {@code B+}, or an empty text if there is none.
         *
         * @param first the side whose score comes first in the tag, as the 1 does in {@code 1-0}
         */
        public String result(Colour first) {
            String[] figures = tag("result").split("[-–:]", -1);
            if (figures.length != 2 || tag("result").matches("0.0")) {
                return ResultText.spelled(tag("result"));
            } else if (figures[0].equals(figures[1])) {
                return "0";
            }
            return figures[1].equals("0") == (first == Colour.BLACK) ? "B+" : "W+";
        }

        public GameInfo info() {
            return new GameInfo(tag("black"), tag("white"), tag("event"), tag("date"), tag("result"), comments);
        }
    }

    /** This matches a value whose quotes are all escaped, as the standard asks, up to the quote that closes its tag. */
    private static final String ESCAPED_VALUE = "(?<=\")(?:[^\"\\\\\\n]|\\\\.){0,1000}+(?=\" *+\\])";

    /**
     * This pattern matches a tag. If the value has unescaped quotes, as writers often leave them, it runs to the first
     * quote that is followed by {@code ]}.
     */
    private static final Pattern TAG =
            Pattern.compile("\\[ *+(\\w++)\\s*+[\"“”](" + ESCAPED_VALUE + "|[^\\n]{0,1000}?)[\"“”] *+\\]");

    /** This pattern matches a move's number, an annotation, or a verdict on the position such as {@code +=}. */
    private static final Pattern NUMBER = Pattern.compile(
            "\\d{1,6}+[.…]++|\\.++|…|\\$\\d++|[!?]++|(?:[+=±∓∞⩲⩱][-−+=/]{0,2}+|[-−]/?\\+)(?![^\\s{()])");

    /**
     * This pattern matches a move that has a name and no points, such as the claim of a draw. It is written as
     * {@code [%move NAME]} in a comment, so that other software skips it.
     */
    private static final Pattern WORD_MOVE = Pattern.compile("\\{\\[%move\\s+([\\p{L}\\p{M}]+)\\]");

    private static final Pattern FIRST_MOVE = Pattern.compile("\\s*+1\\.++\\s*+\\w{0,4}[-x]?\\w?\\d");

    private final Source source;
    private final String text;
    private final Pattern result;
    private final Matcher tag;
    private final Matcher number;
    private final Matcher opening;
    private final Matcher wordMove;
    private final @Nullable Matcher spaced;
    private int at;
    private @Nullable Problem fault;

    /** Makes a scanner in which {@code result} matches the word that ends a game's moves, such as {@code 1-0}. */
    public TagPairs(Source source, Pattern result) {
        this(source, result, null);
    }

    /** Makes a scanner that also reads any match of {@code spaced} as one word, although it has spaces in it. */
    public TagPairs(Source source, Pattern result, @Nullable Pattern spaced) {
        this.spaced = spaced == null ? null : spaced.matcher(source.text());
        this.source = source;
        this.text = source.text();
        this.result = result;
        this.tag = TAG.matcher(text);
        this.number = NUMBER.matcher(text);
        this.wordMove = WORD_MOVE.matcher(text);
        this.opening = FIRST_MOVE.matcher(text);
        // Any text above the first tag is taken for a title and skipped, unless it is a game with no tags.
        int first = nextTagLine(0);
        this.at = first < text.length() && !opening.lookingAt() ? first : 0;
    }

    /** Whether the line starts with a tag. */
    public static boolean isTag(String line) {
        return line.startsWith("[") && TAG.matcher(line).lookingAt();
    }

    public boolean hasNext() {
        return at < text.length();
    }

    /** Returns the next game. If the game has an error, the scanner moves past it before throwing. */
    public Tagged next() {
        Tagged game = new Tagged(new HashMap<>(), new ArrayList<>(), new HashMap<>(), new ArrayList<>());
        fault = null;
        readTags(game);
        readMoves(game);
        if (fault != null) {
            throw new UserError(fault);
        }
        return game;
    }

    private void readTags(Tagged game) {
        for (skipBlanks(); text.startsWith("[", at); skipBlanks()) {
            if (!isTagAt(at)) {
                fail(at, lineEnd(at), tr("this is not a tag"), tr("a tag reads like [Event \"Spring Cup\"]"));
                at = lineEnd(at);
                continue;
            }
            String name = tag.group(1).toLowerCase(Locale.ROOT);
            // A second Event tag starts a new game, so the current game has no moves.
            if (name.equals("event") && game.tags.containsKey(name)) {
                return;
            }
            game.tags.put(name, source.span(tag.start(2), tag.end(2)));
            at = tag.end();
        }
    }

    private void readMoves(Tagged game) {
        int depth = 0;
        int opened = 0;
        boolean ended = false;
        for (; at < text.length() && text.charAt(at) != '['; skipBlanks()) {
            char c = text.charAt(at);
            if (c == '{' || c == ';') {
                readComment(game, depth == 0);
            } else if (c == '(') {
                opened = depth++ == 0 ? at : opened;
                at++;
            } else if (c == ')' && depth > 0) {
                depth--;
                at++;
            } else if (ended && depth == 0 && startsGame()) {
                return;
            } else if (number.region(at, text.length()).lookingAt()) {
                at = number.end();
            } else if (depth > 0) {
                word();
            } else {
                ended = take(word(), game, ended);
            }
        }
        if (depth > 0) {
            fail(opened, opened + 1, tr("this variation has no closing )"), "");
        }
        if (at < text.length() && !isTagAt(at) && text.charAt(at - 1) != '\n') {
            fail(at, at + 1, tr("this is neither a move nor a tag"), "");
            at = nextTagLine(lineEnd(at));
        }
    }

    /** Tells whether a game with no tags starts here: at move 1, or at any move from one square to another. */
    private boolean startsGame() {
        int start = at;
        String word = word().text();
        at = start;
        return opening.region(at, text.length()).lookingAt()
                || (word.matches("[a-z]?\\d+[-x:][a-z]?\\d+")
                        && !result.matcher(word).matches());
    }

    /** Takes one word of the main line, and returns whether the game's result has now been read. */
    private boolean take(Span word, Tagged game, boolean ended) {
        boolean isResult = result.matcher(word.text()).matches();
        if (ended && !isResult && game.warnings.isEmpty()) {
            game.warnings.add(Problem.warning(
                    word, tr("the text after the result is not read"), tr("start a game with its tags")));
        } else if (game.moves.size() == Limits.STEPS) {
            fail(word.start(), word.end(), Limits.tooManySteps(), "");
        } else if (!ended && !isResult) {
            game.moves.add(word);
        }
        return ended || isResult;
    }

    private Span word() {
        int start = at++;
        if (spaced != null && spaced.region(start, text.length()).lookingAt()) {
            at = spaced.end();
        }
        while (at < text.length() && text.charAt(at) > ' ' && "{}()[;,!?$".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return source.span(start, at);
    }

    /** Reads a comment. A comment with no closing brace is an error, and ends at the next game's {@code Event} tag. */
    private void readComment(Tagged game, boolean kept) {
        int start = at;
        boolean braced = text.charAt(at) == '{';
        while (at < text.length() && text.charAt(at) != (braced ? '}' : '\n') && !text.startsWith("\n[Event ", at)) {
            at++;
        }
        if (braced && !text.startsWith("}", at)) {
            fail(start, start + 1, tr("this comment has no closing }"), "");
        } else if (kept && wordMove.region(start, at).matches()) {
            game.moves.add(source.span(wordMove.start(1), wordMove.end(1)));
        } else if (kept && !game.comments.containsKey(game.moves.size())) {
            game.comments.put(game.moves.size(), text.substring(start + 1, at).strip());
        }
        at = Math.min(at + 1, text.length());
    }

    /** Skips white space, commas, and lines that start with {@code %}, which PGN ignores. */
    private void skipBlanks() {
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == '%' && (at == 0 || text.charAt(at - 1) == '\n')) {
                at = lineEnd(at);
            } else if (c <= ' ' || c == ',') {
                at++;
            } else {
                return;
            }
        }
    }

    private int nextTagLine(int from) {
        int i = from;
        while (i < text.length() && !isTagAt(i)) {
            i = text.charAt(i) <= ' ' ? i + 1 : lineEnd(i);
        }
        return i;
    }

    private boolean isTagAt(int i) {
        return tag.region(i, text.length()).lookingAt();
    }

    private int lineEnd(int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    private void fail(int start, int end, String message, String hint) {
        if (fault == null) {
            fault = Problem.error(source.span(start, end), message, hint);
        }
    }
}
