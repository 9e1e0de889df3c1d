package example;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import example.adapter.FilmableGame;
import example.adapter.SpindriftAdapter;
import example.rover.RoverGame;
import java.io.IOException;

/** Starts the game, under Spindrift's control if Spindrift launched it and in an ordinary window if not. */
public final class RoverLauncher {
    private RoverLauncher() {}

    /** The game as the adapter sees it. {@link RoverGame} already has every method that the adapter needs. */
    private static final class FilmableRover extends RoverGame implements FilmableGame {}

    public static void main(String[] args) throws IOException {
        var config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("Rover");
        config.setWindowedMode(1280, 720);
        config.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
        if (SpindriftAdapter.isRequested()) {
            SpindriftAdapter.run(FilmableRover::new, config);
        } else {
            new Lwjgl3Application(new RoverGame(), config);
        }
    }
}
