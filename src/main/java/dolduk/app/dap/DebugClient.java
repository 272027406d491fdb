package dolduk.app.dap;

import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;

/** The protocol's client, extended with Dolduk's own board event. */
public interface DebugClient extends IDebugProtocolClient {
    /** Sends the board. This happens just before each {@code stopped} event, and whenever the editor has changed the game. */
    @JsonNotification(BoardState.METHOD)
    void board(BoardState board);
}
