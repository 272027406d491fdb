package dolduk.browser;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Marks as final each type of a WebAssembly module that no other extends. TeaVM leaves them all open, and casts at every virtual
 * call. A cast to a final type is one comparison, where any other may have to search the supertypes.
 */
final class FinalTypes {
    // From the binary format, in the WebAssembly 3.0 specification.
    private static final int HEADER_BYTES = 8;
    private static final byte TYPE_SECTION = 1;
    private static final byte GROUP = 0x4E;
    private static final byte FINAL = 0x4F;
    private static final byte OPEN = 0x50;
    private static final byte ARRAY = 0x5E;
    private static final byte STRUCT = 0x5F;
    private static final byte FUNCTION = 0x60;
    private static final byte NULLABLE_REFERENCE = 0x63;
    private static final byte REFERENCE = 0x64;

    private final ByteBuffer module;
    private final BitSet extended = new BitSet();

    /** For the index of each open type, the offset of the byte that says so. */
    private final Map<Integer, Integer> open = new HashMap<>();

    private int types;

    private FinalTypes(byte[] module) {
        this.module = ByteBuffer.wrap(module).position(HEADER_BYTES);
    }

    /** Changes the module in place. */
    static void mark(byte[] module) {
        FinalTypes reader = new FinalTypes(module);
        reader.typeSection();
        reader.open.forEach((index, offset) -> module[offset] = reader.extended.get(index) ? OPEN : FINAL);
    }

    private void typeSection() {
        require(takes(TYPE_SECTION));
        int end = number() + module.position();
        repeat(number(), () -> repeat(takes(GROUP) ? number() : 1, this::type));
        require(module.position() == end);
    }

    private void type() {
        boolean isOpen = takes(OPEN);
        if (isOpen) {
            open.put(types, module.position() - 1);
        }
        if (isOpen || takes(FINAL)) {
            repeat(number(), () -> extended.set(number()));
        }
        types++;
        if (takes(FUNCTION)) {
            repeat(number(), this::value);
            repeat(number(), this::value);
        } else if (takes(STRUCT)) {
            repeat(number(), this::field);
        } else {
            require(takes(ARRAY));
            field();
        }
    }

    /** A value's type, and a byte for whether it can change. */
    private void field() {
        value();
        module.get();
    }

    private void value() {
        if (takes(NULLABLE_REFERENCE) || takes(REFERENCE)) {
            number();
        } else {
            module.get();
        }
    }

    private boolean takes(byte code) {
        boolean found = module.get(module.position()) == code;
        module.position(module.position() + (found ? 1 : 0));
        return found;
    }

    /** In LEB128. */
    private int number() {
        byte low = module.get();
        return low >= 0 ? low : (low & 0x7F) | number() << 7;
    }

    private static void repeat(int times, Runnable read) {
        for (int i = 0; i < times; i++) {
            read.run();
        }
    }

    private void require(boolean asExpected) {
        if (!asExpected) {
            throw new IllegalStateException("the module's types cannot be read at byte " + module.position());
        }
    }
}
