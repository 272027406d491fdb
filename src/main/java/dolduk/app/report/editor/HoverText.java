package dolduk.app.report.editor;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.report.HelpPages;
import dolduk.lang.editor.Hover;
import dolduk.lang.editor.Mention;
import dolduk.lang.editor.Role;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Puts a {@link Hover} into words. */
public final class HoverText {
    /** One paragraph of a hover. If it is preformatted, its line breaks and spaces must be kept. */
    public record Paragraph(String text, boolean preformatted) {}

    private final HelpPages help;

    public HoverText(HelpPages help) {
        this.help = help;
    }

    public String markdown(Hover hover) {
        List<String> blocks = new ArrayList<>();
        for (Paragraph each : paragraphs(hover, text -> text.contains("`") ? "`` " + text + " ``" : "`" + text + "`")) {
            blocks.add(each.preformatted ? "````text\n" + each.text + "\n````" : each.text);
        }
        return String.join("\n\n", blocks);
    }

    public String plain(Hover hover) {
        return paragraphs(hover, text -> text).stream().map(Paragraph::text).collect(Collectors.joining("\n\n"));
    }

    /** Returns the hover's paragraphs, with {@code code} applied to each piece of source text within a sentence. */
    public List<Paragraph> paragraphs(Hover hover, UnaryOperator<String> code) {
        List<Paragraph> all = new ArrayList<>();
        Hover.Phrase term = hover.term();
        if (term != null && term.type() != Type.BROKEN && term.type() != Type.UNKNOWN && term.type() != Type.NOTHING) {
            all.add(new Paragraph(term(term, code), false));
        }
        for (Hover.Letter letter : hover.letters()) {
            String text = tr("{0} runs through {1}.", code.apply(letter.name()), MeaningText.of(letter.domain(), code));
            all.add(new Paragraph(text, false));
        }
        Hover.Named name = hover.name();
        if (name != null) {
            all.add(new Paragraph(name(name.mention(), code), false));
            List<String> lines = new ArrayList<>();
            for (String line : name.comment()) {
                lines.add(("# " + line).strip());
            }
            if (!name.declaration().isEmpty()) {
                lines.add(name.declaration());
                all.add(new Paragraph(String.join("\n", lines), true));
            }
        }
        String page = page(hover.topic());
        if (!page.isEmpty()) {
            all.add(new Paragraph(page, true));
        }
        return all;
    }

    /** Returns the help on a keyword or built-in of the rule language, or an empty string if there is none. */
    public String page(String topic) {
        return String.join("\n", help.on(topic));
    }

    private static String term(Hover.Phrase term, UnaryOperator<String> code) {
        String text = code.apply(term.text());
        if (term.meaning() == null) {
            return trc("hover", "{0} is {1}.", text, term.type());
        }
        String meaning = MeaningText.of(term.meaning(), code);
        return term.type() == Type.TRUTH
                ? tr("{0} is true if {1}.", text, meaning)
                : trc("hover", "{0} is {1}: {2}.", text, term.type(), meaning);
    }

    private static String name(Mention mention, UnaryOperator<String> code) {
        String name = code.apply(mention.name());
        Symbol symbol = mention.symbol();
        if (symbol == null) {
            return tr("Nothing here declares or sets {0}.", name);
        }
        String kind = SymbolText.kind(mention.role(), symbol);
        String line = symbol.span().lineSeenFrom(mention.span().source());
        return mention.role() == Role.GLOBAL && symbol instanceof Variable variable && !variable.isOnBoard()
                ? tr("{0} is {1}, first set on {2}.", name, kind, line)
                : tr("{0} is {1}, declared on {2}.", name, kind, line);
    }
}
