package spindrift.core.criteria;

/** A quantity that can be measured in a region of an image. */
public enum Metric {
    DETAIL("detail"),
    FOAM("foam"),
    FOAM_SOLID("foamSolid"),
    FOAM_LACE("foamLace"),
    SEABED("seabed"),
    CLIPPED("clipped"),
    SHIMMER("shimmer");

    /** The number of consecutive frames that shimmer is measured over. */
    public static final int SHIMMER_FRAMES = 3;

    private final String word;

    Metric(String word) {
        this.word = word;
    }

    /** Returns its name in scripts and JSON. */
    public String word() {
        return word;
    }
}
