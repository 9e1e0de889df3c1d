package spindrift.games.take;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.core.digest.Digest;
import spindrift.core.frame.FrameSize;

/**
 * A game's files and how to run them.
 *
 * @param ready an expression in the game's language that is true from tick 0
 * @param viewport the size of the window as the game sees it, if that is not the frame's
 * @param movesCamera whether the film moves the game's own camera, which its logic then sees
 * @param drawsEveryTick whether ticks that are not shown must be drawn in full all the same
 * @param timeoutS how long it may take to get ready, and to answer a tick
 */
public record Game(
        @JsonProperty("name") String name,
        @JsonProperty("files") List<GameFile> files,
        @JsonProperty("launch") Launch launch,
        @JsonProperty("ready") Optional<String> ready,
        @JsonProperty("viewport") Optional<FrameSize> viewport,
        @JsonProperty("movesCamera") boolean movesCamera,
        @JsonProperty("drawsEveryTick") boolean drawsEveryTick,
        @JsonProperty("ignoresErrors") boolean ignoresErrors,
        @JsonProperty("timeoutS") double timeoutS) {
    public static final double DEFAULT_TIMEOUT_S = 60;

    /** Returns a game with every option at its default. */
    public static Game of(String name, List<GameFile> files, Launch launch) {
        return new Game(
                name, files, launch, Optional.empty(), Optional.empty(), false, false, false, DEFAULT_TIMEOUT_S);
    }

    public Game {
        files = List.copyOf(files);
    }

    /** Returns a hash of all that can change how it runs, which its name and its time limit cannot. */
    public String contentHash() {
        return Digest.of(new Game("", files, launch, ready, viewport, movesCamera, drawsEveryTick, false, 0));
    }
}
