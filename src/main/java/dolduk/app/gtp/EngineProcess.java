package dolduk.app.gtp;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.UserError;
import dolduk.search.SearchControl;
import dolduk.search.StopReason;
import dolduk.search.play.Forfeit;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A running GTP engine, seen from the controller's side. Nothing that it does can make a call wait beyond the patience. */
final class EngineProcess implements AutoCloseable {
    /** The text is its first line, without the sign. */
    record Response(boolean succeeded, String text) {}

    private static final int LONGEST_LINE = 200;
    private static final int LINES_HELD = 1000;
    private static final long TICK_MILLIS = 50;
    private static final long EXIT_MILLIS = 1000;
    private static final Pattern SIGN = Pattern.compile("([=?])\\d*(?:\\s+(.*))?", Pattern.DOTALL);

    private final Process process;
    private final Duration patience;
    private final SearchControl control;
    private final Thread answers;
    private final Thread complaints;

    /** Its output. An empty element is the end. */
    private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(LINES_HELD);

    private volatile String lastWords = "";

    /** @throws UserError if it cannot be started */
    EngineProcess(String command, Duration patience, SearchControl control) {
        this.patience = patience;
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
        complaints = daemon(this::readComplaints);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "gtp-engine");
        thread.setDaemon(true);
        thread.start();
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
            // Nobody is listening any more.
        }
    }

    private void readComplaints() {
        Reader in = process.errorReader(UTF_8);
        for (Optional<String> line = readLine(in); line.isPresent(); line = readLine(in)) {
            lastWords = line.get().isEmpty() ? lastWords : line.get();
        }
    }

    /** The start of the next line, stripped; empty at the end. */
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
     * Sends a command and waits for its response. Other output, such as a banner, is passed over.
     *
     * @throws Forfeit if the engine ends or stays silent
     */
    Response ask(String command) {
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
        try {
            process.getOutputStream().write((command + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException ended) {
            // Its output ends too, or it stays silent.
        }
    }

    private String nextLine(String command, long began) {
        try {
            while (Duration.ofNanos(System.nanoTime() - began).compareTo(patience) < 0) {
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
        throw new Forfeit(new Forfeit.Silent(command, patience));
    }

    private String crashed(String command) throws InterruptedException {
        Integer status = process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS) ? process.exitValue() : null;
        complaints.join(EXIT_MILLIS);
        // Ctrl-C reaches the engine too, and may end it first.
        Thread.sleep(TICK_MILLIS);
        control.check();
        throw new Forfeit(new Forfeit.Crashed(command, status, lastWords));
    }

    /** Asks it to quit, and ends it if it does not. */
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

    /** Ends it at once, with whatever it has started. */
    void kill() {
        List<ProcessHandle> started = process.descendants().toList();
        process.toHandle().destroyForcibly();
        started.forEach(ProcessHandle::destroyForcibly);
        answers.interrupt();
    }
}
