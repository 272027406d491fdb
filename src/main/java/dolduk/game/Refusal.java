package dolduk.game;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.text.Language;
import dolduk.diagnostic.text.Wording;
import dolduk.lang.ir.Look;
import dolduk.lang.ir.Step;
import dolduk.runtime.engine.Wanted;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says why a move was refused. It is an immutable value, and is put into words only when {@link #reason} is called. */
public final class Refusal {
    private final int number;
    private final Colour colour;
    private final Look look;
    private final RefusalReason reason;
    private final RefusalCause cause;
    private final List<String> path;

    Refusal(int number, Colour colour, Look look, RefusalReason reason, RefusalCause cause, List<String> path) {
        this.number = number;
        this.colour = colour;
        this.look = look;
        this.reason = reason;
        this.cause = cause;
        this.path = List.copyOf(path);
    }

    /** Returns the move's number, from 1, or 0 if the program refused the position that it started on. */
    public int number() {
        return number;
    }

    public Colour colour() {
        return colour;
    }

    /** Returns the program's name for the side whose move was refused, such as "red". */
    @Internal
    public String side() {
        return look.name(colour);
    }

    /** Returns the move, or null if the program refused the position that it started on. */
    public @Nullable Move move() {
        return reason.move();
    }

    /** Returns the program's own reason, or Dolduk's where the program gave none. */
    public String reason() {
        return reason.text();
    }

    /**
     * Returns the location of the statement that caused the refusal: the {@code refuse} that was reached, or else the
     * turn's last {@code goto}, or else the {@code end}. If a {@code get} statement did not accept a point or word of
     * the move, the location is that statement's. Returns null if the move was refused before any statement ran.
     */
    public @Nullable Span place() {
        return cause.place();
    }

    /** Returns the labels that the turn passed in the main program, in order. Labels inside procedures are left out. */
    public List<String> path() {
        return path;
    }

    @Internal
    public RefusalCause cause() {
        return cause;
    }

    /**
     * Returns the prompt, such as "remove an enemy man", of the {@code get} (the statement that reads a move) that did
     * not accept this move. Returns null if there is no such statement or it has no prompt.
     */
    @Internal
    public @Nullable Wording prompt() {
        Wanted wanted = reason.wanted();
        Step get = wanted == null ? null : wanted.get();
        return get == null ? null : get.offer().prompt();
    }

    /**
     * Returns a copy whose reason adds that the record marks the move with SGF's {@code KO} property, which asks for a
     * move to be played even if it is illegal.
     */
    Refusal despiteKoMark() {
        return new Refusal(number, colour, look, reason.despiteKoMark(), cause, path);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Refusal that && compared().equals(that.compared());
    }

    @Override
    public int hashCode() {
        return compared().hashCode();
    }

    private List<@Nullable Object> compared() {
        return Arrays.asList(number, colour, move(), Language.ENGLISH.during(this::reason), place(), path);
    }

    @Override
    public String toString() {
        return "Refusal[number=" + number + ", colour=" + colour + ", move=" + move() + ", reason=" + reason()
                + ", place=" + place() + ", path=" + path + "]";
    }
}
