package spindrift.games.godot;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.games.process.GameLog;
import spindrift.games.protocol.Drawing;
import spindrift.games.protocol.GameReply;
import spindrift.games.protocol.GameRequest;
import spindrift.games.session.GameLink;
import spindrift.games.session.LaunchContext;
import spindrift.games.session.SocketLink;

/** The connection to Godot. A script error stops only its own function there, so it is found in the log. */
final class GodotLink implements GameLink {
    private static final Pattern SCRIPT_ERROR = Pattern.compile("(?m)^SCRIPT ERROR: (.*)(?:\\R\\s+(at: .*))?");

    private final LaunchContext context;
    private final SocketLink socket;
    private final GodotCaches caches;
    private long checkedBytes;

    GodotLink(LaunchContext context, SocketLink socket, GodotCaches caches) {
        this.context = context;
        this.socket = socket;
        this.caches = caches;
    }

    @Override
    public void send(GameRequest request) {
        socket.send(request);
    }

    @Override
    public GameReply complete(GameReply reply, Drawing drawing) {
        GameLog log = context.processes().log();
        long length = log.length();
        Matcher error = SCRIPT_ERROR.matcher(log.between(checkedBytes, length));
        checkedBytes = length;
        if (!context.game().ignoresErrors() && error.find()) {
            context.inbox()
                    .fail("It had a script error: " + error.group(1) + " " + Objects.toString(error.group(2), ""));
        }
        return reply;
    }

    @Override
    public void close() {
        caches.keepShaders();
        socket.close();
    }
}
