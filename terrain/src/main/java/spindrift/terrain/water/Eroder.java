package spindrift.terrain.water;

/** Lets rain work on a grid of heights. It counts in integers alone, so every eroder gives the same bits. */
public interface Eroder {
    /** The heights after a rainfall, in its units. */
    int[] erode(Rainfall rainfall);
}
