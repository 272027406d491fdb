package dolduk.app.dap;

import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;

/** An editor, with the one event that is Dolduk's own. */
public interface DebugClient extends IDebugProtocolClient {
    /** Sent just before each {@code stopped}, and whenever the editor has changed the game. */
    @JsonNotification(BoardState.METHOD)
    void board(BoardState board);
}
