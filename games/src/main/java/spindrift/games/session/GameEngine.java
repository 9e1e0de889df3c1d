package spindrift.games.session;

import java.util.List;
import spindrift.core.device.Device;
import spindrift.core.frame.FrameSize;
import spindrift.games.protocol.GameObject;
import spindrift.games.take.Game;

/** Starts the games of one engine. */
public interface GameEngine {
    /** The longest side of a game's frame, in pixels. */
    int MAX_SIDE = 16_384;

    /** Returns the devices that it can draw on here, and throws {@link MachineException} if it is not installed. */
    List<Device> devices();

    /** Starts a game, whose first reply says that it is ready. */
    GameLink launch(LaunchContext context);

    /** Returns the smallest frame size at which a game runs as it does at a given one. */
    default FrameSize surveySize(FrameSize size) {
        return size;
    }

    /** Returns sentences on what in a game's files may not repeat, with the cure. Some objects are known not to. */
    default List<String> suspects(Game game, List<GameObject> objects) {
        return List.of();
    }

    /** Describes a device by its renderer's name and the versions of all that draws on it. */
    static Device device(int index, String renderer, String driver) {
        boolean software = renderer.matches("(?is).*(llvmpipe|swiftshader|softpipe|software).*");
        return new Device(index, renderer, driver, software, MAX_SIDE);
    }
}
