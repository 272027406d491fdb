package dolduk.app.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.text.Resources;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;

/**
 * Reads an ordinary, correct command line by its command's {@link FlagTable}, sparing it the time that picocli takes to build its
 * model. Help, every mistake and whatever the table lacks are left to {@link CommandParser}, which starts afresh.
 */
public final class QuickParser {
    static final String TABLE_ENDING = ".flags";

    /** A line of the table. */
    private record Slot(String path, String reader) {}

    private final Subcommand command;
    private final Map<String, Slot> slots = new HashMap<>();
    private final Set<String> required = new HashSet<>();
    private final Set<String> filled = new HashSet<>();

    private QuickParser(String table) throws ReflectiveOperationException {
        String[] lines = table.split("\n", -1);
        command = (Subcommand) create(Class.forName(lines[0]));
        for (int i = 1; i < lines.length - 1; i++) {
            String[] words = lines[i].split(" ", -1);
            slots.put(words[0], new Slot(words[1], words[2]));
            if (Boolean.parseBoolean(words[3])) {
                required.add(words[1]);
            }
        }
    }

    /** The command with its flags set; empty if the arguments need picocli. */
    public static Optional<Subcommand> parse(List<String> arguments) {
        if (arguments.isEmpty() || arguments.get(0).contains("/")) {
            return Optional.empty();
        }
        byte[] table = Resources.find(QuickParser.class, arguments.get(0) + TABLE_ENDING);
        return table == null
                ? Optional.empty()
                : parse(new String(table, UTF_8), arguments.subList(1, arguments.size()));
    }

    /** The same for the words after the command's name. */
    static Optional<Subcommand> parse(String table, List<String> words) {
        try {
            QuickParser parser = new QuickParser(table);
            return parser.read(words) ? Optional.of(parser.command) : Optional.empty();
        } catch (Exception badValueOrNoTable) {
            return Optional.empty();
        }
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Like the methods below, this gives false where picocli is needed, and throws whatever a converter does. */
    private boolean read(List<String> arguments) throws Exception {
        int position = 0;
        for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
            String word = words.next();
            if (!(isFlag(word) ? readFlag(word, words) : readArgument(position++, word))) {
                return false;
            }
        }
        return filled.containsAll(required);
    }

    private static boolean isFlag(String word) {
        return word.startsWith("-") && word.length() > 1;
    }

    private boolean readFlag(String word, Iterator<String> rest) throws Exception {
        int equals = word.indexOf('=');
        Slot slot = slots.get(equals < 0 ? word : word.substring(0, equals));
        if (slot == null) {
            return false;
        } else if (slot.reader.equals("boolean")) {
            return equals < 0 && set(slot, true);
        }
        String text = equals >= 0 ? word.substring(equals + 1) : rest.hasNext() ? rest.next() : "";
        return !text.isEmpty() && !isFlag(text) && set(slot, converted(slot, text));
    }

    private boolean readArgument(int position, String word) throws Exception {
        Slot slot = slots.get(String.valueOf(position));
        for (int first = 0; slot == null && first <= position; first++) {
            slot = slots.get(first + "..");
        }
        return slot != null && set(slot, converted(slot, word));
    }

    private static @Nullable Object converted(Slot slot, String text) throws Exception {
        return switch (slot.reader) {
            case "java.lang.String" -> text;
            case "int", "java.lang.Integer" -> Integer.valueOf(text);
            case "long", "java.lang.Long" -> Long.valueOf(text);
            default -> {
                Class<?> type = Class.forName(slot.reader);
                yield ITypeConverter.class.isAssignableFrom(type)
                        ? ((ITypeConverter<?>) create(type)).convert(text)
                        : null;
            }
        };
    }

    /** Only a list takes a second value. */
    @SuppressWarnings("unchecked")
    private boolean set(Slot slot, @Nullable Object value) throws ReflectiveOperationException {
        if (value == null) {
            return false;
        }
        Object owner = command;
        String[] names = slot.path.split("\\.", -1);
        for (int i = 0; i < names.length - 1; i++) {
            owner = field(owner, names[i]).get(owner);
        }
        Field field = field(owner, names[names.length - 1]);
        boolean isList = field.getType() == List.class;
        if (filled.add(slot.path)) {
            field.set(owner, isList ? new ArrayList<>(List.of(value)) : value);
            return true;
        }
        return isList && ((List<Object>) field.get(owner)).add(value);
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
