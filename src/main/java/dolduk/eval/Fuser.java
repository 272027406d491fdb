package dolduk.eval;

/** Builds unwatched nodes, and one node for each of the commonest groups of operations. */
final class Fuser extends TermCompiler {
    Fuser(Compiler compiler) {
        super(compiler);
    }

    @Override
    boolean isWatched() {
        return false;
    }
}
