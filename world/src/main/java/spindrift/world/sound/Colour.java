package spindrift.world.sound;

/**
 * The shape of a noise's spectrum: one broad hump, with no resonance that could ring as a tone.
 *
 * @param lowHz below this it falls by 12 dB an octave
 * @param kneeHz above this it falls by 6 dB an octave
 * @param cutHz above this it falls by 12 dB an octave more
 */
record Colour(double lowHz, double kneeHz, double cutHz) {
    /** Relative power for each hertz. */
    double densityAt(double hz) {
        double rise = square(square(hz / lowHz));
        return rise / ((1 + rise) * (1 + square(hz / kneeHz)) * (1 + square(square(hz / cutHz))));
    }

    /** With its knee and cut moved by a factor. */
    Colour brightened(double factor) {
        return new Colour(lowHz, kneeHz * factor, cutHz * factor);
    }

    private static double square(double value) {
        return value * value;
    }
}
