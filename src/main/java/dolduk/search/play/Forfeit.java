package dolduk.search.play;

import dolduk.game.Refusal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A player throws this when it loses the game by resigning or by misbehaving, and not by the rules. */
public final class Forfeit extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A cause says what the player did. The commands and answers in it are those of the Go Text Protocol. */
    public sealed interface Cause {}

    public record Resigned() implements Cause {}

    /**
     * The engine ended before it answered the command.
     *
     * @param status its exit status, or null if it only closed its output
     * @param lastMessage the last line that it wrote to stderr, which may be empty
     */
    public record Crashed(String command, @Nullable Integer status, String lastMessage) implements Cause {}

    public record Silent(String command, Duration waited) implements Cause {}

    /** The engine wrote a response while no command was waiting for one. */
    public record Unasked(String line) implements Cause {}

    public record Rejected(String command, String answer) implements Cause {}

    public record NoMove(String answer) implements Cause {}

    public record RefusedMove(Refusal refusal) implements Cause {}

    private final transient Cause cause;

    public Forfeit(Cause cause) {
        super(cause.toString(), null, false, false);
        this.cause = cause;
    }

    public Cause why() {
        return cause;
    }
}
