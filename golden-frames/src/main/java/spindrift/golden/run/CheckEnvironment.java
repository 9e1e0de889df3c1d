package spindrift.golden.run;

import spindrift.core.device.Device;
import spindrift.encoder.output.OutputPattern;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.Selection;

/** The services that a check needs from the program that runs it. */
public interface CheckEnvironment {
    /** Opens a renderer on the calling thread. It is not called for a shard that has no frames. */
    FrameRenderer openRenderer(FrameSourceType type);

    /** Renders frames of a film in a new process, to PNG files that are numbered as in the film. */
    void renderInNewProcess(FilmGoldens film, Selection frames, Device device, OutputPattern files);

    /** Starts showing progress, and returns what to run after each frame. */
    Runnable progress(long frames);
}
