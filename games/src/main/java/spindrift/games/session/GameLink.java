package spindrift.games.session;

import spindrift.games.protocol.Drawing;
import spindrift.games.protocol.GameReply;
import spindrift.games.protocol.GameRequest;

/** The connection to a running game. */
public interface GameLink extends AutoCloseable {
    /** Sends a request. A failure goes to the inbox. */
    void send(GameRequest request);

    /** Returns a reply with anything added that the engine does not send itself. It may report a failure to the inbox. */
    default GameReply complete(GameReply reply, Drawing drawing) {
        return reply;
    }

    @Override
    void close();
}
