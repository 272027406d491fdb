package dolduk.app.web.page;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Holds all that the replay page shows for one turn. The scripts read these fields by name.
 *
 * @param number the number of moves so far, including a refused one
 * @param kind "start", "move" or "setup"; or "position" for the single run of a program that takes no moves
 * @param written the move as players write it
 * @param standing whose turn it is, or the result, in the form that {@link Bilingual} writes
 * @param comment the record's comment on this move
 * @param board the {@link SetTable} indexes of the black and the white stones, after the turn or its rollback
 * @param agreement the points that the players named at the end, such as dead stones; null unless the game ended in
 *     this turn and the program asked for those points
 * @param isBeforeRollback whether {@code memory} shows the moment of the refusal or error, before the turn was rolled back
 * @param stop a bilingual {@link Rejection}; null unless the turn was refused or failed
 */
record Turn(
        int number,
        String kind,
        BoardScene.@Nullable Played move,
        String written,
        JsonElement standing,
        boolean isOver,
        String comment,
        List<Integer> board,
        Map<String, Integer> marks,
        List<String> numbers,
        Map<String, Object> dressing,
        @Nullable AgreedPoints agreement,
        TurnWatcher.Trace trace,
        Memory.Changes memory,
        boolean isBeforeRollback,
        List<String> output,
        @Nullable JsonElement stop,
        List<PageNote> notes) {}
