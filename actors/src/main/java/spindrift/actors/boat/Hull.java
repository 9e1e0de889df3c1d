package spindrift.actors.boat;

/** A kind of floating body, with the size of its built-in model. */
public enum Hull {
    STEAMER(26, 5.6, 1.7),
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
