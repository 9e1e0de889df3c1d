package example.adapter;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import java.util.Map;

/** What the adapter needs from a game. It calls {@link #update} and {@link #draw} in place of {@link #render}. */
public interface FilmableGame extends ApplicationListener {
    /** Runs one tick of the game's logic, without drawing. */
    void update();

    /** Draws the given objects to the window. It must change no state and use no random numbers. */
    void draw(Camera view, Iterable<ModelInstance> visible);

    /** Returns the game's own camera. */
    PerspectiveCamera camera();

    /** Returns the objects by name, in the same order in every run. Each faces its local -z. */
    Map<String, ModelInstance> objects();
}
