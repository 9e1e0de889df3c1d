package spindrift.farm.local;

import java.util.List;
import java.util.concurrent.CancellationException;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.output.OutputFormat;
import spindrift.encoder.wav.WavWriter;
import spindrift.engine.sound.Samples;
import spindrift.engine.time.FrameRate;
import spindrift.farm.job.Reel;
import spindrift.farm.job.RenderJob;

/** Writes a job's WAV files, which need no renderer. */
public final class SoundFiles {
    private final FrameRate rate;
    private final Runnable frameWritten;
    private long framesWritten;

    private SoundFiles(FrameRate rate, Runnable frameWritten) {
        this.rate = rate;
        this.frameWritten = frameWritten;
    }

    /**
     * An interrupt ends it with a {@link CancellationException}. Finished files stay, and no other is touched.
     *
     * @param frameWritten hears of each frame's worth of each output
     */
    public static void write(RenderJob job, Runnable frameWritten) {
        FrameRate rate = job.selection().timeline().film().rate();
        List<Reel> reels = job.outputs(OutputFormat.WAV).stream()
                .flatMap(output -> job.reels(output).stream())
                .toList();
        reels.forEach(reel -> PartialFile.prepare(reel.file()));
        for (Reel reel : reels) {
            long samples = Samples.in(reel.frames().count(), rate);
            WavWriter.write(reel.file(), reel.sound(), samples, new SoundFiles(rate, frameWritten)::reached);
        }
    }

    private void reached(long samples) {
        LocalRun.stopIfInterrupted();
        while (Samples.in(framesWritten + 1, rate) <= samples) {
            framesWritten++;
            frameWritten.run();
        }
    }
}
