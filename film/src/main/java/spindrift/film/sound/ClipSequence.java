package spindrift.film.sound;

import java.util.function.Supplier;
import spindrift.core.math.Scalars;
import spindrift.core.sound.SoundSource;
import spindrift.film.source.SoundSignal;

/** Plays stereo clips one after another, with a short cross-fade after each join. */
final class ClipSequence implements SoundSource {
    /** The cross-fade's length, 5 ms. It follows the cut, so a shot rendered alone has no neighbour's sound. */
    private static final int FADE_SAMPLES = 240;

    private static final int CHANNELS = 2;

    /** What comes after a clip. */
    enum Ending {
        CLIP,
        FADE,
        NOTHING
    }

    /** A range of a signal. If it {@code fadesIn}, it cross-fades from the previous clip's tail, or from silence. */
    record AudioClip(SoundSignal sound, long start, long end, boolean fadesIn, Ending ending) {
        /** Returns the fade's gain, from 0 to 1, at a number of samples from an edge. */
        double fade(long samples) {
            return Scalars.smoothstep(0, (double) Math.min(FADE_SAMPLES, end - start), (double) samples);
        }
    }

    private final Supplier<AudioClip> clips;
    private final float[][] tail = new float[CHANNELS][FADE_SAMPLES];
    private AudioClip clip;
    private long position;

    /** Takes the first clip now, and each later one when it is reached. */
    ClipSequence(Supplier<AudioClip> clips) {
        this.clips = clips;
        clip = clips.get();
        position = clip.start();
    }

    @Override
    public int channels() {
        return CHANNELS;
    }

    @Override
    public int read(float[][] planes, int count) {
        int filled = 0;
        while (filled < count && (position < clip.end() || nextClip())) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                planes[channel][filled] = sample(channel);
            }
            position++;
            filled++;
        }
        return filled;
    }

    /** Returns the current sample. Cross-fade weights sum to 1, so it stays within the limiter's ceiling. */
    private float sample(int channel) {
        double value = clip.sound().at(channel, position);
        long played = position - clip.start();
        if (played < FADE_SAMPLES && clip.fadesIn()) {
            value = Scalars.mix(tail[channel][(int) played], value, clip.fade(played));
        }
        return (float) (clip.ending() == Ending.FADE ? value * clip.fade(clip.end() - 1 - position) : value);
    }

    private boolean nextClip() {
        if (clip.ending() != Ending.CLIP) {
            return false;
        }
        for (int i = 0; i < FADE_SAMPLES; i++) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                tail[channel][i] = clip.sound().at(channel, clip.end() + i);
            }
        }
        clip = clips.get();
        position = clip.start();
        return true;
    }
}
