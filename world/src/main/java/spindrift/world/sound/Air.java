package spindrift.world.sound;

/** How sound travels through the air. */
final class Air {
    static final double SOUND_MPS = 343;

    private Air() {}

    /** Returns the cut-off frequency of air absorption, which leaves only the bass after 10 km. */
    static double cutHz(double pathM) {
        return 16_000 / (1 + StrictMath.pow(pathM / 500, 1.3));
    }
}
