package dolduk.runtime.engine;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Sets some memory aside for reporting that the heap is full. A game that fills the heap a little at a time leaves no
 * room even to load the classes that write the error, and a class whose initialisation has failed cannot be used again.
 */
public final class HeapReserve {
    private static final int BYTES = 1 << 20;

    private static final AtomicReference<byte @Nullable []> RESERVE = new AtomicReference<>();

    private HeapReserve() {}

    public static void setAside() {
        RESERVE.set(new byte[BYTES]);
    }

    /** Frees the reserve. Call it first thing after catching {@link OutOfMemoryError}. */
    public static void release() {
        RESERVE.set(null);
    }
}
