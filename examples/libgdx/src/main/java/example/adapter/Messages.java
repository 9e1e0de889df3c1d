package example.adapter;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The protocol's JSON messages. Each component has the name of its key, and a null component is left out. */
final class Messages {
    private Messages() {}

    /** The game's first message. */
    record Greeting(int protocol, String token) {}

    /** The host's settings for the run. */
    record Start(
            int seed,
            double tickRate,
            int width,
            int height,
            List<String> track,
            List<String> hide,
            @Nullable String ready,
            @Nullable List<Integer> viewport,
            boolean moveCamera,
            boolean ignoreErrors) {
        /** Returns the width that the game's logic sees. */
        int logicalWidth() {
            return viewport == null ? width : viewport.get(0);
        }

        /** Returns the height that the game's logic sees. */
        int logicalHeight() {
            return viewport == null ? height : viewport.get(1);
        }
    }

    /** The reply to {@link Start}. */
    record Started(String engine, String device, String driver) {}

    /** A {@code step}, {@code redraw} or {@code objects} request. */
    record Request(
            String type,
            @Nullable List<Event> events,
            @Nullable String draw,
            @Nullable Pose camera) {}

    /** An input event. A {@code pointer} event has no name. */
    record Event(String type, @Nullable String name) {}

    /** The reply to {@code step} and {@code redraw}. */
    record State(
            String hash,
            List<@Nullable Pose> poses,
            List<Boolean> hidden,
            Pose camera,
            boolean takesCamera,
            boolean bottomUp) {}

    /** The reply to {@code objects}. */
    record ObjectList(List<ObjectState> objects) {}

    /** One entry of an {@link ObjectList}. */
    record ObjectState(String name, String hash, Pose pose) {}

    /** The reply that ends a run. */
    record Failure(String error) {}

    /** The pose of an object or a camera. Only cameras have {@code fovY}, and only the host's have {@code shift}. */
    record Pose(
            List<Float> position,
            List<Float> forward,
            List<Float> up,
            @Nullable Float fovY,
            @Nullable List<Float> shift) {
        static Pose of(Vector3 position, Vector3 forward, Vector3 up, @Nullable Float fovY) {
            return new Pose(list(position), list(forward), list(up), fovY, null);
        }

        private static List<Float> list(Vector3 vector) {
            return List.of(vector.x, vector.y, vector.z);
        }
    }
}
