package spindrift.actors.boat;

/** A kind of floating body, with the size of its built-in model. */
public enum Hull {
    STEAMER(26, 5.6, 1.7),
    GUNBOAT(30, 6.4, 1.8),
    BRIG(28, 7.6, 2.8),
    ROWBOAT(4.4, 1.5, 0.2),
    CRATE(1, 1, 0.45);

    private final double lengthM;
    private final double beamM;
    private final double draftM;

    Hull(double lengthM, double beamM, double draftM) {
        this.lengthM = lengthM;
        this.beamM = beamM;
        this.draftM = draftM;
    }

    /** Returns whether it has a steam engine and a screw. */
    public boolean hasEngine() {
        return this == STEAMER || this == GUNBOAT;
    }

    /** Returns whether it is a decked ship, with a name and lamps. */
    public boolean isShip() {
        return hasEngine() || this == BRIG;
    }

    /** Returns the length at the waterline. */
    public double lengthM() {
        return lengthM;
    }

    public double beamM() {
        return beamM;
    }

    public double draftM() {
        return draftM;
    }
}
