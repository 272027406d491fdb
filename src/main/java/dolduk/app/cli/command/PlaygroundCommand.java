package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.OutputFlags;
import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.flags.SessionFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.input.Opener;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.web.playground.PlaygroundPage;
import dolduk.app.web.playground.Work;
import dolduk.diagnostic.UserError;
import dolduk.game.Settings;
import dolduk.record.Checksum;
import dolduk.record.TargetFile;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "playground",
        header = "Write one web page in which to play, edit and debug, with nothing to install.",
        footer = {
            "",
            "The page carries the interpreter and the shipped programs, and needs no server and no network.",
            "",
            "Examples:",
            "  dolduk playground --out play.html",
            "  dolduk playground hex --size 7 --out hex.html"
        })
final class PlaygroundCommand implements Subcommand {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "PROGRAM",
            description = "The program that the page opens on. " + ProgramFlags.PROGRAM_HELP)
    @Nullable
    String program;

    @Parameters(index = "1", arity = "0..1", paramLabel = "INPUT", description = StartArguments.INPUT_HELP)
    @Nullable
    String input;

    @Option(names = "--out", paramLabel = "FILE", description = "The page to write. Default: playground.html.")
    String out = "playground.html";

    @Mixin
    OutputFlags output = new OutputFlags();

    @Mixin
    SessionFlags flags = new SessionFlags();

    @Override
    public int run(Streams streams) {
        TargetFile file = output.page(
                "--out",
                out,
                "play.html",
                Stream.of(program, input).filter(Objects::nonNull).toList());
        Opener opener = flags.opener(streams);
        Settings settings = opener.settings();
        if (flags.game.setsLimitOrCoords()) {
            throw new UserError(
                    tr("a playground takes neither --max-steps nor --coords"),
                    tr("a program sets its coordinates as in coords top"));
        }
        if (program == null
                && (settings.board() != null
                        || !settings.options().isEmpty()
                        || flags.game.changesStart()
                        || settings.game() != null
                        || settings.moves() != null)) {
            throw new UserError(
                    tr("a board, options and moves need a PROGRAM"), tr("as in dolduk playground go --size 9"));
        }
        Work opening = program == null ? null : PlaygroundPage.opening(opener.open(opener.load(program), input));
        if (!PlaygroundPage.isBuilt()) {
            throw new UserError(
                    UserError.Kind.FAILED,
                    tr("this jar was built without the playground"),
                    tr("build it with mvn -Dquick -Pplayground -DskipTests package"));
        }
        file.write(Checksum.HTML.addTo(PlaygroundPage.of(opening)));
        streams.println(tr("wrote {0}; open it in a browser", out));
        return Exit.FINE;
    }
}
