package spindrift.film.source;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import spindrift.core.build.HashedCode;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.HalfFloat;
import spindrift.core.frame.Pixel;

/** Blends two finished frames, as a video editor's cross dissolve does. Titles that both have stay as they are. */
@HashedCode
final class FrameDissolve {
    private FrameDissolve() {}

    /** Returns the blend, in which {@code later} has a weight from 0 to 1. */
    static Frame of(Frame earlier, Frame later, float weight) {
        byte[] from = earlier.rgb();
        byte[] to = later.rgb();
        byte[] rgb = new byte[from.length];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) mix(Byte.toUnsignedInt(from[i]), Byte.toUnsignedInt(to[i]), weight);
        }
        Map<Aov, short[]> aovs = new EnumMap<>(Aov.class);
        earlier.aov(Aov.DEEP)
                .ifPresent(deep ->
                        aovs.put(Aov.DEEP, mix(deep, later.aov(Aov.DEEP).orElseThrow(), weight)));
        earlier.aov(Aov.LINEAR)
                .ifPresent(light -> aovs.put(
                        Aov.LINEAR, mixHalves(light, later.aov(Aov.LINEAR).orElseThrow(), weight)));
        Optional<Pixel> nonFinite = earlier.firstNonFinite().or(later::firstNonFinite);
        return new Frame(earlier.size(), rgb, nonFinite.orElse(null), aovs);
    }

    private static short[] mix(short[] from, short[] to, float weight) {
        short[] mixed = new short[from.length];
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] = (short) mix(Short.toUnsignedInt(from[i]), Short.toUnsignedInt(to[i]), weight);
        }
        return mixed;
    }

    private static short[] mixHalves(short[] from, short[] to, float weight) {
        short[] mixed = new short[from.length];
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] = HalfFloat.of((1 - weight) * HalfFloat.toFloat(from[i]) + weight * HalfFloat.toFloat(to[i]));
        }
        return mixed;
    }

    private static int mix(int from, int to, float weight) {
        return Math.round((float) from + weight * (float) (to - from));
    }
}
