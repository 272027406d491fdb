package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;

/**
 * Finds the programs that {@code use} names. Within one {@link Analysis}, a resolver must return the same
 * {@link Source} object each time it is asked for the same program, including the program being analysed. Different
 * programs must have different names.
 */
public interface Resolver {
    /** Rejects every {@code use}, for a text that must stand alone. */
    Resolver NONE = new Resolver() {
        @Override
        public Source shipped(String name) {
            throw new UserError(tr("no other program can be used here"), "");
        }

        @Override
        public Source file(String path, Source user) {
            return shipped(path);
        }
    };

    /**
     * Returns the shipped game or library with this name.
     *
     * @throws UserError if there is none; its message and hint are reported at the {@code use}
     */
    Source shipped(String name);

    /**
     * Returns the file at this path, which is relative to the folder of the program that uses it.
     *
     * @throws UserError if it cannot be read
     */
    Source file(String path, Source user);
}
