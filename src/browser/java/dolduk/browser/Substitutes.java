package dolduk.browser;

import dolduk.search.SearchControl;
import dolduk.search.Workers;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** These methods take the place of those that a browser cannot run, or that TeaVM implements wrongly or not at all. */
public final class Substitutes {
    private Substitutes() {}

    // A browser has only one thread, so the work runs on it instead of on a new thread with a larger stack.

    @Replaces("dolduk.runtime.engine.DeepThread.call")
    public static Object call(Supplier<?> work) {
        return work.get();
    }

    @Replaces("dolduk.runtime.engine.DeepThread.isCurrent")
    public static boolean isDeep() {
        return true;
    }

    /**
     * A browser's stack is small. In a Chromium worker with an observer attached, a procedure that recurses from inside
     * a condition's loop overflows it after 120 to 195 nested calls.
     */
    @Replaces("dolduk.runtime.engine.DeepThread.mostCalls")
    public static int mostCalls() {
        return 100;
    }

    @Replaces("dolduk.search.Workers.<init>")
    public static void noPool(Workers workers) {}

    @Replaces("dolduk.search.Workers.close")
    public static void close(Workers workers) {}

    @Replaces("dolduk.search.Workers.run")
    public static void run(Workers workers, int count, IntConsumer job) {
        for (int i = 0; i < count; i++) {
            job.accept(i);
        }
    }

    @Replaces("dolduk.search.SearchControl.prepared")
    public static Object prepared(SearchControl control, Supplier<?> work) {
        return work.get();
    }

    @Replaces("dolduk.search.count.HelperThreads.work")
    public static void noHelper(Object helpers, int longest, Consumer<?> helper) {}

    // A browser cannot measure its heap, so this gives a fixed size of 1 GB.

    @Replaces("java.lang.Runtime.maxMemory")
    public static long maxMemory(Runtime runtime) {
        return 1L << 30;
    }

    @Replaces("dolduk.search.MemoryGuard.allows")
    public static boolean allows(Object guard, long bytes) {
        return true;
    }

    /**
     * Returns a resource. A browser has no class path, so the page passes its worker the texts that
     * {@code PlaygroundPage} lists, keyed by their file names with no folder.
     */
    @Replaces("dolduk.diagnostic.text.Resources.find")
    public static byte[] resource(Class<?> beside, String name) {
        String text = carried(name.substring(name.lastIndexOf('/') + 1));
        return text == null ? null : text.getBytes(StandardCharsets.UTF_8);
    }

    @JSBody(params = "name", script = "return self.resources[name] || null;")
    private static native String carried(String name);

    /**
     * The original method passes the array's length through a switch, as a hint to the JVM's JIT compiler. That would
     * only slow a browser.
     */
    @Replaces("dolduk.board.Bits.words")
    public static int words(long[] set) {
        return set.length;
    }

    // TeaVM's library implements this method and the next three wrongly.

    @Replaces("java.lang.String.formatted")
    public static String formatted(String format, Object[] values) {
        return Printf.format(format, values);
    }

    @Replaces("java.lang.String.format")
    public static String format(Locale root, String format, Object[] values) {
        return Printf.format(format, values);
    }

    /**
     * TeaVM reads {@code x|a\d} as {@code x|a|\d} unless an empty group follows the bar, so this adds one. All other
     * methods that take a regular expression call {@code Pattern.compile}, so they get the same fix.
     */
    @Replaces("java.util.regex.Pattern.compile")
    public static Pattern compile(String regex, int flags) {
        StringBuilder spelled = new StringBuilder();
        int classes = 0;
        for (int at = 0; at < regex.length(); ) {
            int end = at + 1;
            switch (regex.charAt(at)) {
                case '\\' ->
                    end = regex.startsWith("Q", end)
                            ? (regex + "\\E").indexOf("\\E", at)
                            : Math.min(end + 1, regex.length());
                case '[' -> classes++;
                case ']' -> classes = Math.max(0, classes - 1);
                default -> {}
            }
            spelled.append(classes == 0 && regex.charAt(at) == '|' ? "|(?:)" : regex.substring(at, end));
            at = end;
        }
        return Pattern.compile(spelled.toString(), flags);
    }

    /** Only arrays of longs are compared by content, because the interpreter passes no other kind. */
    @Replaces("java.util.Objects.deepEquals")
    public static boolean deepEquals(Object a, Object b) {
        return a instanceof long[] first && b instanceof long[] second
                ? Arrays.equals(first, second)
                : Objects.equals(a, b);
    }

    // This method and the following ones stand in for methods that TeaVM's library lacks.

    @Replaces("dolduk.diagnostic.Unicode.normalised")
    public static String normalised(String text, String form) {
        return normalize(text, form);
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String normalize(String text, String form);

    @Replaces("java.lang.String.lines")
    public static Stream<String> lines(String text) {
        List<String> lines = List.of(text.split("\r\n|[\r\n]", -1));
        return lines.stream().limit(lines.size() - (lines.get(lines.size() - 1).isEmpty() ? 1 : 0));
    }

    /** TeaVM has no legacy charsets, so the browser's own decoder reads them. An unknown encoding is read as UTF-8. */
    @Replaces("dolduk.diagnostic.Encodings.decode")
    public static String decode(byte[] bytes, String encoding) {
        String text = browserDecode(bytes, webName(encoding), false);
        return text == null ? new String(bytes, StandardCharsets.UTF_8) : text;
    }

    @Replaces("dolduk.diagnostic.Encodings.fits")
    public static boolean fits(byte[] bytes, String encoding) {
        return browserDecode(bytes, webName(encoding), true) != null;
    }

    /** Browsers know Windows' Korean and Traditional Chinese code pages by the names of the standards that they extend. */
    private static String webName(String encoding) {
        return switch (encoding.toLowerCase(Locale.ROOT)) {
            case "x-windows-949", "ms949", "cp949" -> "euc-kr";
            case "x-windows-950", "ms950", "cp950" -> "big5";
            default -> encoding;
        };
    }

    /** Returns null if the browser lacks the encoding, or if {@code fatal} is set and a byte does not decode. */
    @JSBody(
            params = {"bytes", "encoding", "fatal"},
            script = "try { return new TextDecoder(encoding, { fatal: !!fatal, ignoreBOM: true }).decode(bytes); }"
                    + " catch (wrong) { return null; }")
    private static native String browserDecode(byte[] bytes, String encoding, boolean fatal);

    @Replaces("java.lang.Math.multiplyHigh")
    public static long multiplyHigh(long a, long b) {
        long lowA = a & 0xFFFFFFFFL;
        long lowB = b & 0xFFFFFFFFL;
        long middle = (a >> 32) * lowB + (lowA * lowB >>> 32);
        long other = lowA * (b >> 32) + (middle & 0xFFFFFFFFL);
        return (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32);
    }

    @Replaces("java.util.Arrays.compare")
    public static int compare(long[] a, long[] b) {
        for (int i = 0; i < Math.min(a.length, b.length); i++) {
            if (a[i] != b[i]) {
                return Long.compare(a[i], b[i]);
            }
        }
        return a.length - b.length;
    }

    @Replaces("java.util.Collections.unmodifiableNavigableMap")
    public static NavigableMap<?, ?> unmodifiable(NavigableMap<?, ?> map) {
        return map;
    }

    @Replaces("java.util.Collections.unmodifiableSortedMap")
    public static SortedMap<?, ?> unmodifiable(SortedMap<?, ?> map) {
        return map;
    }

    @Replaces("java.lang.Character.toString")
    public static String character(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @Replaces("java.util.regex.Matcher.replaceAll")
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
        StringBuffer text = new StringBuffer();
        for (matcher.reset(); matcher.find(); ) {
            matcher.appendReplacement(text, replacer.apply(matcher));
        }
        return matcher.appendTail(text).toString();
    }
}
