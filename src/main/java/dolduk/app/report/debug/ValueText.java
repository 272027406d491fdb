package dolduk.app.report.debug;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Bits;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Geometry;
import dolduk.board.Notation;
import dolduk.board.NumberText;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Change;
import dolduk.debug.value.Difference;
import dolduk.debug.value.Member;
import dolduk.debug.value.RegisterContents;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.game.Setup;
import dolduk.runtime.engine.Inspector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a program's values and their changes briefly enough to share a line with others. */
public final class ValueText {
    private static final int POINTS_NAMED = 8;
    private static final int MEMBERS_NAMED = 4;

    private final Geometry geometry;
    private final Notation notation;
    private final Coords coords;

    public ValueText(Setup setup) {
        this.geometry = setup.position().geometry();
        this.coords = setup.coords();
        this.notation = new Notation(geometry, setup.coords());
    }

    /** Writes the whole value, as {@code display} does. A position takes several lines. */
    String inFull(@Nullable Object value, boolean asPoint) {
        return value == null ? tr("absent") : notation.value(value, asPoint);
    }

    public String brief(@Nullable Object value) {
        return brief(value, false);
    }

    /**
     * Writes a value, abbreviating large sets and positions. With {@code asPoint}, a set of one point has no braces.
     */
    String brief(@Nullable Object value, boolean asPoint) {
        if (value instanceof Inspector.Reference reference) {
            return RegisterContents.expression(reference.register(), reference.colour());
        }
        if (value instanceof Position position) {
            return tr(
                    "a board of {0} black, {1} white",
                    position.stones(Colour.BLACK).size(),
                    position.stones(Colour.WHITE).size());
        }
        if (value instanceof long[] set && Bits.count(set) > POINTS_NAMED) {
            String first = geometry.points(set).stream()
                    .limit(3)
                    .map(point -> notation.point(geometry.index(point)))
                    .collect(Collectors.joining(" "));
            return "{" + first + " … " + Plural.of(Bits.count(set), "point") + "}";
        }
        return TerminalText.printable(inFull(value, asPoint));
    }

    public String part(Part part) {
        return notation.part(part);
    }

    /** Writes a value on one line, with every point of a set, and with text in quotes. */
    public String line(Object value) {
        return value instanceof long[] ? inFull(value, false) : quoted(value);
    }

    /** Writes a value briefly, with text in quotes. */
    public String quoted(@Nullable Object value) {
        return value instanceof String ? "\"" + brief(value) + "\"" : brief(value);
    }

    /**
     * Writes a binding as {@code N = 3}. A loop variable that indexes a list is followed by the item at that index, as
     * in {@code i = 2 {E5}}.
     */
    public String binding(Binding binding) {
        return withoutMember(binding) + (binding.member() == null ? "" : " " + brief(binding.member()));
    }

    String withoutMember(Binding binding) {
        return binding.variable().name() + " = " + quoted(binding.value());
    }

    /**
     * Writes an item of a list as {@code [2] {E5}}. If the list groups its items by turn, an item added in turn 8 is
     * written as {@code [8][2] {E5}}.
     */
    public String member(Member member) {
        return number(member) + " " + brief(member.value());
    }

    /** Writes the subscript of an item of a list, such as {@code [2]}. */
    public static String number(Member member) {
        return (member.row() == 0 ? "" : "[" + member.row() + "]") + "[" + member.number() + "]";
    }

    String members(List<Member> members) {
        return members.stream().map(this::member).collect(Collectors.joining(", "));
    }

    /** Writes a change, such as {@code N: 2 → 3} or {@code board: black on E5; emptied E4}. */
    public String change(Change change) {
        return (change.subject() == Change.Subject.BOARD ? tr("board") : change.expression()) + ": "
                + difference(change.difference());
    }

    String difference(Difference difference) {
        List<String> parts = new ArrayList<>();
        if (difference instanceof Difference.Stones stones) {
            named(stones.black()).ifPresent(points -> parts.add(tr("black on {0}", points)));
            named(stones.white()).ifPresent(points -> parts.add(tr("white on {0}", points)));
            named(stones.emptied()).ifPresent(points -> parts.add(tr("emptied {0}", points)));
            named(stones.remarked()).ifPresent(points -> parts.add(tr("other pieces or marks on {0}", points)));
            stones.numbers().forEach(number -> parts.add(NumberText.line(stones.after(), number, coords)));
        } else if (difference instanceof Difference.Members members) {
            listed(members.lost()).ifPresent(lost -> parts.add(tr("loses {0}", lost)));
            listed(members.gained()).ifPresent(gained -> parts.add(tr("gains {0}", gained)));
        } else {
            Difference.Replaced replaced = (Difference.Replaced) difference;
            parts.add(quoted(replaced.before()) + " → " + quoted(replaced.after()));
        }
        return String.join("; ", parts);
    }

    private Optional<String> named(List<Point> points) {
        return points.isEmpty() ? Optional.empty() : Optional.of(brief(geometry.setOf(points), points.size() == 1));
    }

    private Optional<String> listed(List<Member> members) {
        return members.isEmpty()
                ? Optional.empty()
                : Optional.of(members.size() > MEMBERS_NAMED ? Plural.of(members.size(), "member") : members(members));
    }
}
