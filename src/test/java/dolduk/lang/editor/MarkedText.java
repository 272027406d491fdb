package dolduk.lang.editor;

import dolduk.diagnostic.Source;
import dolduk.game.ProgramFiles;
import dolduk.lang.check.Analysis;

/** A program in which {@code ‸} marks the cursor. */
record MarkedText(SourceIndex index, int offset) {
    static MarkedText of(String marked) {
        ProgramFiles files = new ProgramFiles();
        Source source = files.text("test.rule", marked.replace("‸", ""));
        return new MarkedText(new SourceIndex(Analysis.of(source, files)), marked.indexOf('‸'));
    }
}
