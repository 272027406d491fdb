package dolduk.runtime.interpreter;

import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.interpreter.state.State;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays each legal move with exactly the same chance, without trying them all. A move has one or more parts, each a
 * point or a word that one {@code get} takes. This class holds a lottery in which every legal move has one ticket, and
 * draws until a ticket is not a <em>blank</em>, which stands for no legal move.
 *
 * <p>A part that has not been tried gets as many tickets as there could be moves that go through it. When one of them
 * is drawn, the part is played, and its n-th ticket stands for the n-th part that the next get offers. If the ticket is
 * a blank, what was learnt by playing the part is kept: the part's tickets are replaced by one for each move that may
 * still be legal.
 */
final class EvenDraw implements RandomDraw.Method {
    /**
     * A lot is a group of alternative parts that all follow the same earlier parts. Each of them has
     * {@code ticketsEach} tickets.
     */
    private record Lot(MoveProgress before, Untried parts, int ticketsEach) {
        long tickets() {
            return (long) parts.size() * ticketsEach;
        }
    }

    private final PartialMove move;
    private final State state;
    private final Endings endings;
    private final List<Lot> lots = new ArrayList<>();
    private long tickets;

    EvenDraw(PartialMove move, State state, Endings endings) {
        this.move = move;
        this.state = state;
        this.endings = endings;
    }

    @Override
    public boolean play(SplitMix random) {
        lots.clear();
        tickets = 0;
        try {
            issueTickets();
            while (tickets > 0) {
                if (wins(random.below(tickets))) {
                    move.keep();
                    return true;
                }
                move.abandon();
            }
            return false;
        } finally {
            move.abandon();
        }
    }

    /**
     * Gives out the first tickets. It plays each possible beginning of a move until it reaches a get for which
     * {@link Endings} can bound the number of ways to finish.
     */
    private void issueTickets() {
        move.begin();
        for (boolean searching = true; searching; ) {
            WaitingGet get = move.waiting();
            Untried parts = move.untried();
            int most = endings.most(get.number, state.position, state.side);
            if (parts.size() == 0 || most != Endings.UNBOUNDED) {
                add(get.entered, parts, most);
                searching = move.backUp();
            } else if (move.play(parts.take(0)) == Verdict.ACCEPTED) {
                move.takeBackLast();
                add(get.entered, Untried.only(get.part), 1);
            }
        }
    }

    private void add(MoveProgress before, Untried parts, int ticketsEach) {
        if (parts.size() > 0) {
            Lot lot = new Lot(before, parts, ticketsEach);
            lots.add(lot);
            tickets += lot.tickets();
            move.noteFound();
        }
    }

    /** Plays the move that has this ticket, or returns false if the ticket is a blank. */
    private boolean wins(long ticket) {
        int index = 0;
        long rest = ticket;
        while (rest >= lots.get(index).tickets()) {
            rest -= lots.get(index++).tickets();
        }
        Lot lot = lots.get(index);
        int part = lot.parts.take((int) rest / lot.ticketsEach);
        int ending = (int) rest % lot.ticketsEach;
        tickets -= lot.ticketsEach;
        move.begin();
        for (int earlier : lot.before.parts) {
            move.play(earlier);
        }
        Verdict verdict = move.play(part);
        if (verdict == Verdict.INCOMPLETE) {
            Untried last = move.untried();
            if (ending < last.size() && move.play(last.take(ending)) == Verdict.ACCEPTED) {
                return true;
            }
            add(move.waiting().entered, last, 1);
        } else if (verdict == Verdict.ACCEPTED) {
            if (ending == 0) {
                return true;
            }
            move.takeBackLast();
            add(lot.before, Untried.only(part), 1);
        }
        return false;
    }

    @Override
    public int code() {
        return move.code();
    }
}
