package spindrift.terrain.water;

/** Runs hydraulic erosion on a height grid. It uses only integers, so every implementation gives the same bits. */
public interface Eroder {
    /** Returns the eroded heights, in the input's units. */
    int[] erode(ErosionInput input);
}
