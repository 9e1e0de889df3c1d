package example.adapter;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector3;
import example.adapter.Messages.ObjectList;
import example.adapter.Messages.ObjectState;
import example.adapter.Messages.Pose;
import example.adapter.Messages.Start;
import example.adapter.Messages.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the game's poses and hashes for replies, and changes nothing. */
final class StateReader {
    private final FilmableGame game;
    private final Start start;

    StateReader(FilmableGame game, Start start) {
        this.game = game;
        this.start = start;
    }

    /** Returns the reply to {@code step} and {@code redraw}. */
    State state() {
        Map<String, ModelInstance> objects = game.objects();
        List<@Nullable Pose> poses = new ArrayList<>();
        for (String name : start.track()) {
            ModelInstance object = objects.get(name);
            poses.add(object == null ? null : pose(object.transform));
        }
        List<Boolean> hidden = start.hide().stream().map(objects::containsKey).toList();
        return new State(stateHash(), poses, hidden, cameraPose(), /* takesCamera= */ true, /* bottomUp= */ true);
    }

    /** Returns the reply to {@code objects}. */
    ObjectList objects() {
        List<ObjectState> states = new ArrayList<>();
        game.objects()
                .forEach((name, object) ->
                        states.add(new ObjectState(name, Integer.toHexString(hash(object)), pose(object.transform))));
        return new ObjectList(states);
    }

    /** Returns the pose of the game's own camera. */
    Pose cameraPose() {
        PerspectiveCamera camera = game.camera();
        return Pose.of(camera.position, camera.direction, camera.up, camera.fieldOfView);
    }

    /** Returns a hash of the random generator and of every object's transform. */
    private String stateHash() {
        long hash = MathUtils.random instanceof RandomXS128 random ? random.getState(0) ^ random.getState(1) : 0;
        for (ModelInstance object : game.objects().values()) {
            hash = 31 * hash + hash(object);
        }
        return Long.toHexString(hash);
    }

    private static int hash(ModelInstance object) {
        return Arrays.hashCode(object.transform.val);
    }

    private static Pose pose(Matrix4 transform) {
        Vector3 forward = new Vector3(0, 0, -1).rot(transform);
        Vector3 up = new Vector3(0, 1, 0).rot(transform);
        return Pose.of(transform.getTranslation(new Vector3()), forward, up, null);
    }
}
