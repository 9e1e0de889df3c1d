package spindrift.film.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.digest.RecordShape;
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

    /** Returns the types that it combines, or else only itself. */
    default List<FrameSourceType> parts() {
        return List.of(this);
    }

    /** Returns whether rendering runs a program that came with the film, which a farm node must agree to. */
    default boolean runsUserCode() {
        return false;
    }

    /** Returns the {@code kind} of its scenes in a saved film. */
    default String sceneKind() {
        return RecordShape.of(sceneType()).tag();
    }

    /** Opens a film. The source is asked only about the shots whose scenes are of this type. */
    FrameSource open(Film film);

    /** Returns the devices that it can render on, and throws {@link MachineException} if there are none. */
    List<Device> devices();

    /** Opens a renderer on the calling thread. It keeps slow results in the cache folder, which need not exist. */
    FrameRenderer openRenderer(DeviceChoice device, Path cacheFolder, TaskListener tasks);

    /**
     * Returns a simple scene, not all black, that any working device can draw. See {@link DeviceSelfTest}. A type has
     * none if opening a renderer tests the device.
     */
    Optional<Scene> selfTestScene();
}
