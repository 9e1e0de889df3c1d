package spindrift.games.session;

import java.nio.file.Path;
import spindrift.core.cache.BakeCache;
import spindrift.core.device.DeviceChoice;
import spindrift.core.task.TaskListener;

/** What running a game needs from the command: a cache, the user's choice of device, and somewhere to report. */
public record GameHost(Path cacheFolder, DeviceChoice device, TaskListener tasks) {
    /** A host whose cache keeps nothing, since no folder can be made there. */
    public static final GameHost UNCACHED = new GameHost(Path.of("/dev/null"), DeviceChoice.AUTO, TaskListener.NONE);

    public BakeCache cache() {
        return new BakeCache(cacheFolder.resolve("bakes"));
    }
}
