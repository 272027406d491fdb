package dolduk.diagnostic.text;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.stream.JsonReader;
import dolduk.diagnostic.text.SourceMessages.Message;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Checks that the messages in the source and the entries of {@code ko.json} match. */
class CatalogueTest {
    private static final Map<String, String> KOREAN = Catalogue.KOREAN;
    private static final Pattern ARGUMENT = Pattern.compile("\\{\\d}");

    /** This matches a particle that is written in only one form, although its form depends on the argument before it. */
    private static final Pattern FIXED_PARTICLE =
            Pattern.compile("\\{\\d}['\"’”`)\\]]*(이|가|을|를|은|는|과|와|으?로)(?![가-힣(])");

    private static final Pattern REASON =
            Pattern.compile("\\b(refuse|void) +([pq/]+, )?\"[^}\n]*|\\bmove \".*\" to REASON");
    private static final Pattern TEXT = Pattern.compile("\"([^\"]*)\"");

    private static SourceMessages source;
    private static ScriptMessages scripts;
    private static List<Message> messages;

    @BeforeAll
    static void read() throws IOException {
        source = SourceMessages.read();
        scripts = ScriptMessages.read();
        messages = Stream.concat(source.messages.stream(), scripts.messages.stream())
                .toList();
    }

    @Test
    void everyMessageHasItsKorean() {
        assertThat(messages)
                .isNotEmpty()
                .filteredOn(message -> !KOREAN.containsKey(message.key()))
                .isEmpty();
    }

    @Test
    void aPageCarriesExactlyTheMessagesOfTheScripts() {
        assertThat(Catalogue.forScripts().keySet())
                .as("the section %s of ko.json", Catalogue.SCRIPTS)
                .hasSameElementsAs(scripts.messages.stream().map(Message::key).toList());
    }

    @Test
    void theShippedProgramsReasonsHaveTheirKorean() throws IOException {
        List<String> reasons = new ArrayList<>();
        try (DirectoryStream<Path> programs = Files.newDirectoryStream(Path.of("programs"), "*.rule")) {
            for (Path program : programs) {
                REASON.matcher(Files.readString(program))
                        .results()
                        .flatMap(statement -> TEXT.matcher(statement.group()).results())
                        .forEach(text -> reasons.add(text.group(1)));
            }
        }
        assertThat(Catalogue.forPrograms().keySet())
                .as("the section Shipped programs of ko.json")
                .hasSameElementsAs(reasons);
    }

    /** Only Java can choose between the two forms of a particle. */
    @Test
    void noMessageOfTheScriptsNeedsAParticleChosen() {
        assertThat(scripts.messages.stream().map(message -> KOREAN.getOrDefault(message.key(), "")))
                .noneMatch(text -> text.matches(".*\\((가|를|는|와|으|이)\\).*"));
    }

    @Test
    void allEnglishInTheScriptsIsAMessage() {
        assertThat(scripts.strays).as("pass a literal to tr, trc or trn").isEmpty();
    }

    @Test
    void theKoreanHasTheSameArguments() {
        assertThat(messages)
                .filteredOn(message -> KOREAN.containsKey(message.key()))
                .filteredOn(message ->
                        !arguments(KOREAN.get(message.key())).equals(arguments(message.english() + message.plural())))
                .isEmpty();
    }

    private static Set<String> arguments(String text) {
        return ARGUMENT.matcher(text).results().map(MatchResult::group).collect(toSet());
    }

    @Test
    void everyTranslationIsUsed() {
        Set<String> used = messages.stream().map(Message::key).collect(toSet());
        assertThat(KOREAN.keySet())
                .filteredOn(
                        key -> !used.contains(key) && !Catalogue.forPrograms().has(key))
                .isEmpty();
    }

    /** Of two entries with one key, a JSON reader would silently keep the later. */
    @Test
    void noMessageIsTranslatedTwice() throws IOException {
        List<String> keys = new ArrayList<>();
        try (JsonReader file = new JsonReader(new StringReader(Resources.text(Catalogue.class, "ko.json")))) {
            file.beginObject();
            while (file.hasNext()) {
                assertThat(file.nextName()).isNotEmpty();
                file.beginObject();
                while (file.hasNext()) {
                    keys.add(file.nextName());
                    assertThat(file.nextString()).isNotEmpty();
                }
                file.endObject();
            }
        }
        assertThat(keys).doesNotHaveDuplicates();
    }

    @Test
    void aParticleAfterAnArgumentHasBothForms() {
        assertThat(KOREAN.values())
                .filteredOn(text -> FIXED_PARTICLE.matcher(text).find())
                .isEmpty();
    }

    @Test
    void allEnglishInTheSourceIsAMessage() {
        assertThat(source.strays)
                .as("word it with Messages.tr, or say why not beside @SuppressWarnings(\"Untranslated\")")
                .isEmpty();
    }
}
