package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.HelpPages;
import dolduk.debug.step.View;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Answers {@code help} from the {@link HelpPages} and from the program's own declarations. */
final class Help {
    private final HelpPages pages = HelpPages.carried();

    Set<String> topics() {
        return pages.topics();
    }

    /** Returns the help page on a topic, and the line where the program declares that name, if it does, with the comment above it. */
    List<String> on(String asked, View view) {
        String topic = asked.isEmpty() ? "help" : asked;
        // A Korean term of two words, such as 탐색 문자, is listed without its space.
        String unspaced = topic.replaceAll("(?<=[가-힣]) +(?=[가-힣])", "");
        for (String form : List.of(
                topics().contains(unspaced) ? unspaced : topic,
                topic.replaceFirst("^([szcn]-).+", "$1"),
                topic.replaceFirst("(?<=.)[(: ].*", ""),
                topic.replaceAll("[()]", ""))) {
            topic = topics().contains(topic) || form.equals(asked) || form.isEmpty() ? topic : form;
        }
        List<String> lines = new ArrayList<>(pages.on(topic));
        Span declared = view.names().get(topic);
        Span place = declared != null && (lines.isEmpty() || !topic.matches("[A-Za-z]"))
                ? declared
                : view.landmarks().get(topic);
        if (place != null) {
            Source source = place.source();
            lines.add(source.name() + ":" + place.line() + ": "
                    + source.line(place.line()).strip());
            int below = lines.size();
            for (int line = place.line() - 1; line > 0 && source.line(line).startsWith("#"); line--) {
                lines.add(below, "  " + source.line(line));
            }
        }
        Command synonym = GdbWords.synonym(topic);
        if (lines.isEmpty() && synonym != null) {
            return on(synonym.toString(), view);
        } else if (lines.isEmpty()) {
            throw new UserError(
                    tr("there is no help on {0}", asked),
                    GdbWords.advice(topic)
                            .orElse(Spelling.suggest(
                                    topic, topics(), tr("help lists the commands, and help language the notation"))));
        }
        return lines;
    }
}
