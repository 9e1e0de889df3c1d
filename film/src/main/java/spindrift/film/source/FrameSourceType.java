package spindrift.film.source;

import java.nio.file.Path;
import java.util.List;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.MachineException;
import spindrift.core.task.TaskListener;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.film.SceneFormat;

/** One way of producing frames, such as the built-in world. {@link FrameSources} finds each on the class path. */
public interface FrameSourceType {
    /** Returns the record of its scenes, whose {@code @JsonTypeName} is their {@code kind} in a saved film. */
    Class<? extends Scene> sceneType();

    /** Returns the kinds and migrations that its scenes add to the saved film. */
    default SceneFormat sceneFormat() {
        return SceneFormat.PLAIN;
    }

    /** Returns the script words that declare its scenes. */
    default List<SceneWord> sceneWords() {
        return List.of();
    }

    /** Opens a film whose scenes are all of this type. */
    FrameSource open(Film film);

    /** Returns the devices that it can render on, and throws {@link MachineException} if there are none. */
    List<Device> devices();

    /** Opens a renderer on the calling thread. It keeps slow results in the cache folder, which need not exist. */
    FrameRenderer openRenderer(DeviceChoice device, Path cacheFolder, TaskListener tasks);

    /** Returns a simple scene, not all black, that any working device can draw. See {@link DeviceSelfTest}. */
    Scene selfTestScene();
}
