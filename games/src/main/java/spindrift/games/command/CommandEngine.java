package spindrift.games.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import spindrift.core.device.Device;
import spindrift.core.error.BadInputException;
import spindrift.games.process.Executables;
import spindrift.games.process.VirtualDisplay;
import spindrift.games.session.GameEngine;
import spindrift.games.session.GameLink;
import spindrift.games.session.LaunchContext;
import spindrift.games.session.SocketLink;
import spindrift.games.take.Launch;

/** Runs a game's own program, in a copy of its folder, with a virtual display if the machine has Xvfb. */
public final class CommandEngine implements GameEngine {
    /** Only the game knows what it draws on. */
    private static final Device UNKNOWN = new Device(0, "any", "as each reports", true, MAX_SIDE);

    @Override
    public List<Device> devices() {
        return List.of(UNKNOWN);
    }

    @Override
    public GameLink launch(LaunchContext context) {
        Path folder = context.processes().folder("game");
        context.game().files().forEach(file -> file.writeIn(folder));
        List<String> words = new ArrayList<>(((Launch.OwnCommand) context.game().launch()).words());
        String program = words.get(0);
        boolean isOwn = program.contains("/");
        words.set(
                0,
                Executables.find(isOwn ? folder.resolve(program).toString() : program)
                        .orElseThrow(() -> new BadInputException(
                                "The game '" + context.game().name() + "' cannot start: '" + program + "' is not "
                                        + (isOwn
                                                ? "an executable file in its folder."
                                                : "on PATH. A file in its folder is written './" + program + "'."))));
        ProcessBuilder command = context.processes().command(words).directory(folder.toFile());
        if (VirtualDisplay.isAvailable()) {
            command.environment()
                    .putAll(VirtualDisplay.start(
                            context.processes(), context.start().frameSize()));
        }
        return SocketLink.launch(context, command);
    }
}
