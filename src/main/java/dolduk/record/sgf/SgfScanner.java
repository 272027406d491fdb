package dolduk.record.sgf;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.record.sgf.SgfText.NONE;

import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.record.Limits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds each game of an SGF file and picks out the values of its main line. The main line is all that comes before a
 * game's first {@code )}, so nesting needs only a counter.
 */
public final class SgfScanner {
    /** One value of a property, as offsets in the text. */
    record Value(SgfProperty property, int node, int start, int end) {}

    /**
     * One game without its variations.
     *
     * @param facts the values about the game as a whole
     * @param values the moves, setups and sides to move
     * @param remarks the descriptive texts, such as names and comments
     */
    public record MainLine(
            SgfText text,
            SgfMessages messages,
            List<Value> facts,
            List<Value> values,
            List<Value> remarks,
            List<Problem> warnings) {}

    private final SgfText text;
    private final SgfValues ends;
    private final SgfMessages messages;
    private int nextGame;

    /**
     * Whether some game in this file lacks its closing parenthesis. Once this is true, anything that looks like a
     * game's root node starts a new game.
     */
    private boolean unbalanced;

    private int at;
    private int node;
    private int moves;
    private boolean onMainLine;
    private List<Value> facts = new ArrayList<>();
    private List<Value> values = new ArrayList<>();
    private List<Value> remarks = new ArrayList<>();
    private List<Problem> warnings = new ArrayList<>();
    private @Nullable Problem fault;

    public SgfScanner(String name, byte[] bytes) {
        this.text = new SgfText(bytes);
        this.ends = new SgfValues(text);
        this.messages = new SgfMessages(name, text);
        this.nextGame = findGame(0);
    }

    public boolean hasNext() {
        return nextGame != NONE;
    }

    /** Returns the next game's main line. If the game has an error, the scanner moves past it before throwing. */
    public MainLine next() {
        int start = nextGame;
        messages.countTo(start);
        boolean closed = scan(start);
        if (!closed && !unbalanced) {
            unbalanced = true;
            closed = scan(start);
        }
        nextGame = closed ? findGame(at) : at < text.length() ? at : NONE;
        if (fault != null) {
            throw new UserError(fault);
        }
        if (closed) {
            rejectStrayMoves(hasNext() ? nextGame : text.length());
        } else {
            warnings.add(messages.warning(
                    start, start + 1, tr("this game has no closing ), so it may have been cut short"), ""));
        }
        return new MainLine(text, messages, facts, values, remarks, warnings);
    }

    /** Finds the next {@code (} that opens a game, skipping parentheses in any prose around the games. */
    private int findGame(int from) {
        boolean lineIsBlank = true;
        for (int i = from; i < text.length(); i++) {
            int b = text.at(i);
            if (b == '(') {
                int next = text.skipBlanks(i + 1);
                boolean opens = text.at(next) == ';'
                        ? opensNode(text.skipBlanks(next + 1), lineIsBlank)
                        : text.firstBracket(next) != NONE && (lineIsBlank || text.opensRoot(i));
                if (opens) {
                    return i;
                }
            }
            lineIsBlank = b == '\n' || b == '\r' || (lineIsBlank && (b <= ' ' || b == ')'));
        }
        return NONE;
    }

    /**
     * Whether a {@code (;} followed by the text at {@code i} opens a game. In the middle of a line, {@code (;} may be
     * an emoticon, so there a property or another node must follow it.
     */
    private boolean opensNode(int i, boolean lineIsBlank) {
        return lineIsBlank || text.at(i) == ';' || text.firstBracket(i) != NONE;
    }

    /** Reads one game tree, and says whether it was closed. */
    private boolean scan(int start) {
        facts = new ArrayList<>();
        values = new ArrayList<>();
        remarks = new ArrayList<>();
        warnings = new ArrayList<>();
        fault = null;
        node = 0;
        moves = 0;
        onMainLine = true;
        int depth = 1;
        at = text.skipBlanks(start + 1);
        while (at < text.length()) {
            int b = text.at(at);
            if (b == ';') {
                node++;
                at++;
            } else if (b == '(') {
                if (unbalanced && text.opensRoot(at)) {
                    return false;
                }
                if (++depth > Limits.NESTING) {
                    fail(at, at + 1, tr("variations are nested more than 200,000 deep, which is the limit"), "");
                }
                node++;
                at++;
            } else if (b == ')') {
                onMainLine = false;
                at++;
                if (--depth == 0) {
                    return true;
                }
            } else if (text.isPlainMove(at)) {
                // Nearly every property is a plain move such as B[pd], so it is read here; the general property() would
                // take several times as long.
                keep(new Value(b == 'B' ? SgfProperty.B : SgfProperty.W, node, at + 2, at + 4), 1);
                at += 5;
            } else {
                property();
            }
            at = text.skipBlanks(at);
        }
        return false;
    }

    private void property() {
        int start = at;
        int bracket = text.firstBracket(start);
        if (bracket == NONE) {
            do {
                at++;
            } while (SgfText.isLetter(text.at(at)));
            // Damage in a variation cannot change the main line.
            if (onMainLine) {
                fail(
                        start,
                        at,
                        tr("expected a property, as in B[pd], or one of ; ( )"),
                        tr("inside a value, write ] as \\]"));
            }
            return;
        }
        SgfProperty property = SgfProperty.named(text.propertyName(start));
        boolean free = property == null || property.isFreeText();
        at = bracket;
        for (int count = 1; text.at(at) == '['; count++) {
            int end = ends.end(at + 1, free);
            if (end == NONE || text.at(end) != ']') {
                fail(start, at + 1, tr("this value has no closing ]"), tr("the file may have been cut short"));
                at = end == NONE ? text.length() : end;
                unbalanced = true;
                return;
            }
            if (free) {
                warnIfRunaway(at + 1, end);
            }
            if (property != null) {
                keep(new Value(property, node, at + 1, end), count);
            }
            at = text.skipBlanks(end + 1);
        }
    }

    /**
     * Warns if a text value seems to have swallowed a move because of a lost bracket. The value is valid SGF, so it is
     * still read as text. A game gets at most one such warning.
     */
    private void warnIfRunaway(int start, int end) {
        int swallowed = onMainLine && warnings.isEmpty() ? ends.swallowed(start, end) : NONE;
        if (swallowed != NONE) {
            warnings.add(messages.warning(
                    swallowed,
                    end + 1,
                    tr("this is inside the value before it, so it is read as text"),
                    tr("look for a bracket that is missing, stray or has a \\ before it")));
        }
    }

    private void keep(Value value, int count) {
        if (!onMainLine || fault != null) {
            return;
        }
        if (value.property().isRemark()) {
            if (remarks.size() < Limits.STEPS) {
                remarks.add(value);
            }
        } else if (value.property().isMove() && count > 1) {
            fail(
                    value.start(),
                    value.end(),
                    tr("a move has one point, and this is a second"),
                    tr("set up stones with AB or AW"));
        } else if (value.property().isMove() && ++moves > Limits.STEPS) {
            fail(value.start(), value.end(), Limits.tooManySteps(), "");
        } else if (facts.size() + values.size() > Limits.STEPS + Limits.SETUP_POINTS) {
            fail(value.start(), value.end(), Limits.tooManyPoints(), "");
        } else {
            (value.property().isFact() ? facts : values).add(value);
        }
    }

    private void fail(int start, int end, String message, String hint) {
        if (fault == null) {
            fault = messages.error(start, end, message, hint);
        }
    }

    /** Fails if moves follow the game's closing {@code )}, which means that a stray parenthesis has cut the game in two. */
    private void rejectStrayMoves(int end) {
        for (int i = at; i < end; i++) {
            int name = text.at(i) == ';' ? text.skipBlanks(i + 1) : NONE;
            if (name != NONE && text.firstBracket(name) != NONE) {
                SgfProperty property = SgfProperty.named(text.propertyName(name));
                if (property != null && (property.isMove() || property.isSetup())) {
                    throw new UserError(messages.error(
                            at - 1,
                            at,
                            tr("this ) ends the game, but moves follow it"),
                            tr("remove it, or open the next game with (;")));
                }
            }
        }
    }
}
