package dolduk.search.play;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.UserError;
import dolduk.search.SearchControl;
import dolduk.search.StopReason;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A connection to an outside engine that speaks the Go Text Protocol. No call waits much beyond the timeout. */
final class EngineProcess implements AutoCloseable {
    /** A response has the first line of the engine's answer, without the leading {@code =} or {@code ?}. */
    record Response(boolean succeeded, String text) {}

    private static final int LONGEST_LINE = 200;
    private static final int LINES_HELD = 1000;
    private static final long TICK_MILLIS = 50;
    private static final long EXIT_MILLIS = 1000;
    private static final Pattern SIGN = Pattern.compile("([=?])\\d*(?:\\s+(.*))?", Pattern.DOTALL);

    private final Process process;
    private final Duration timeout;
    private final SearchControl control;
    private final Thread answers;
    private final Thread stderrReader;

    /** This queue holds the lines of the engine's stdout. An empty element marks the end of the stream. */
    private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(LINES_HELD);

    /** Commands are written on another thread, because a write blocks for ever if the engine does not read. */
    private final ExecutorService writer = Executors.newSingleThreadExecutor(EngineProcess::daemon);

    private volatile String lastMessage = "";

    /** Starts the engine, or throws a {@link UserError} if it cannot be started. */
    EngineProcess(String command, Duration timeout, SearchControl control) {
        this.timeout = timeout;
        this.control = control;
        List<String> words = CommandWords.of(command);
        try {
            process = new ProcessBuilder(words).start();
        } catch (IOException e) {
            throw new UserError(
                    tr("cannot start the engine '{0}'", words.get(0)),
                    tr("give the path of a program that can be run, or one that is on the PATH"));
        }
        answers = daemon(this::readAnswers);
        stderrReader = daemon(this::readStderr);
        answers.start();
        stderrReader.start();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "gtp-engine");
        thread.setDaemon(true);
        return thread;
    }

    private void readAnswers() {
        Reader in = process.inputReader(UTF_8);
        try {
            Optional<String> line;
            do {
                line = readLine(in);
                lines.put(line);
            } while (line.isPresent());
        } catch (InterruptedException closed) {
            // The connection has been closed, so nobody needs the rest of the output.
        }
    }

    private void readStderr() {
        Reader in = process.errorReader(UTF_8);
        for (Optional<String> line = readLine(in); line.isPresent(); line = readLine(in)) {
            lastMessage = line.get().isEmpty() ? lastMessage : line.get();
        }
    }

    /** Returns the next line, stripped and cut to {@link #LONGEST_LINE}, or empty at the end of the stream. */
    private static Optional<String> readLine(Reader in) {
        StringBuilder line = new StringBuilder();
        try {
            for (int c = in.read(); c != '\n'; c = in.read()) {
                if (c < 0) {
                    return line.isEmpty()
                            ? Optional.empty()
                            : Optional.of(line.toString().strip());
                } else if (line.length() < LONGEST_LINE) {
                    line.append((char) c);
                }
            }
            return Optional.of(line.toString().strip());
        } catch (IOException closed) {
            return Optional.empty();
        }
    }

    /**
     * Sends a command and waits for its response, skipping any other output such as a banner.
     *
     * @throws Forfeit if the engine ends, does not answer in time, or has answered before it was asked
     */
    Response ask(String command) {
        for (Optional<String> early : lines) {
            if (early.isPresent() && SIGN.matcher(early.get()).matches()) {
                throw new Forfeit(new Forfeit.Unasked(early.get()));
            }
        }
        send(command);
        long began = System.nanoTime();
        Response response = null;
        while (true) {
            String line = nextLine(command, began);
            Matcher sign = SIGN.matcher(line);
            if (response == null && sign.matches()) {
                response = new Response(sign.group(1).equals("="), Objects.requireNonNullElse(sign.group(2), ""));
            } else if (response != null && line.isEmpty()) {
                return response;
            }
        }
    }

    private void send(String command) {
        writer.execute(() -> write(command));
    }

    private void write(String command) {
        try {
            process.getOutputStream().write((command + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException ended) {
            // The wait for the response will report this, as a crash or as a timeout.
        }
    }

    private String nextLine(String command, long began) {
        try {
            while (Duration.ofNanos(System.nanoTime() - began).compareTo(timeout) < 0) {
                control.check();
                Optional<String> line = lines.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
                if (line != null) {
                    return line.isPresent() ? line.get() : crashed(command);
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            control.stop(StopReason.INTERRUPT);
            control.check();
        }
        throw new Forfeit(new Forfeit.Silent(command, timeout));
    }

    private String crashed(String command) throws InterruptedException {
        Integer status = process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS) ? process.exitValue() : null;
        stderrReader.join(EXIT_MILLIS);
        // Ctrl-C reaches the engine too and may end it first, so wait a moment before calling this a crash.
        Thread.sleep(TICK_MILLIS);
        control.check();
        throw new Forfeit(new Forfeit.Crashed(command, status, lastMessage));
    }

    /** Asks the engine to quit, and kills it if it does not. */
    @Override
    public void close() {
        List<ProcessHandle> started = process.descendants().toList();
        send("quit");
        try {
            process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        kill();
        started.forEach(ProcessHandle::destroyForcibly);
    }

    /** Kills the engine at once, with every process that it has started. */
    void kill() {
        List<ProcessHandle> started = process.descendants().toList();
        process.toHandle().destroyForcibly();
        started.forEach(ProcessHandle::destroyForcibly);
        answers.interrupt();
        writer.shutdownNow();
    }
}
