package dolduk.record.sgf;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The SGF properties that affect or describe a game. All others are skipped. */
enum SgfProperty {
    B,
    W,
    AB,
    AW,
    AE,
    PL,
    SZ,
    GM,
    HA,
    KM,
    TB,
    TW,
    /**
     * Records from the Cyberoro server and the Nihon Ki-in (the Japanese Go association) have the komi in this
     * property. In the standard it has no value, and marks an illegal move.
     */
    KO,
    /** Dolduk's own property lists the program's options, each as {@code NAME=VALUE}. */
    XO,
    PB,
    BR,
    PW,
    WR,
    EV,
    GN,
    DT,
    RE,
    SO,
    GC,
    C,
    CA,
    AP,
    RU;

    private static final Map<String, SgfProperty> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toMap(SgfProperty::name, property -> property));

    static @Nullable SgfProperty named(String name) {
        return BY_NAME.get(name);
    }

    boolean isMove() {
        return this == B || this == W;
    }

    boolean isSetup() {
        return this == AB || this == AW || this == AE;
    }

    /** Whether the property is anything other than a move, a setup or the side to move. */
    boolean isFact() {
        return !isMove() && !isSetup() && this != PL;
    }

    /** Whether the property holds descriptive text, such as a name or a comment. */
    boolean isRemark() {
        return switch (this) {
            case PB, BR, PW, WR, EV, GN, DT, RE, SO, GC, C, CA, AP, RU -> true;
            default -> false;
        };
    }

    /** Whether the property's value may hold arbitrary text, in any script. */
    boolean isFreeText() {
        return this == TB || this == TW || this == KM || this == KO || this == HA || this == XO || isRemark();
    }
}
