package dolduk.app.shell;

import dolduk.debug.step.View;
import dolduk.diagnostic.TerminalText;
import dolduk.lang.editor.Vocabulary;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.Highlighter;
import org.jline.reader.LineReader;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours a line as it is typed. It looks at single words, because an unfinished line usually cannot be parsed. */
final class Colouring implements Highlighter {
    private static final Pattern PIECE = Pattern.compile(
            "(?<comment>#.*)|(?<literal>\"[^\"\n]*\"?|\\d+)|(?<prefix>[szcn]-(?=[\\p{L}{(]))|[\\p{L}_][\\p{L}\\d_]*|(?s:.)");

    private final Workspace workspace;

    Colouring(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public AttributedString highlight(LineReader reader, String buffer) {
        AttributedStringBuilder coloured = new AttributedStringBuilder();
        View view = workspace.view();
        Command command = Command.of(buffer);
        boolean takesMoves = command != null && command.takesMoves();
        Set<String> declared = view.names().keySet();
        Matcher piece = PIECE.matcher(buffer);
        while (piece.find()) {
            String text = piece.group();
            AttributedStyle style = AttributedStyle.DEFAULT;
            if (piece.group("comment") != null) {
                style = style.faint();
            } else if (piece.group("literal") != null
                    || (takesMoves && view.words().contains(text))) {
                style = style.foreground(AttributedStyle.GREEN);
            } else if (piece.start() == 0 && command != null) {
                style = style.bold();
            } else if (Vocabulary.KEYWORDS.contains(text) && !declared.contains(text)) {
                style = style.foreground(AttributedStyle.MAGENTA);
            } else if (piece.group("prefix") != null
                    || (Vocabulary.BUILT_INS.contains(text) && !declared.contains(text))) {
                style = style.foreground(AttributedStyle.CYAN);
            }
            coloured.styled(style, text.equals("\n") ? text : TerminalText.printable(text));
        }
        return coloured.toAttributedString();
    }
}
