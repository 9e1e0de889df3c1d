package spindrift.engine.criteria;

/** Something that can be measured in a region of a picture. */
public enum Ruler {
    DETAIL("detail"),
    FOAM("foam"),
    FOAM_SOLID("foamSolid"),
    FOAM_LACE("foamLace"),
    SEABED("seabed"),
    CLIPPED("clipped"),
    SHIMMER("shimmer");

    /** Shimmer is measured over so many consecutive frames. */
    public static final int SHIMMER_FRAMES = 3;

    private final String word;

    Ruler(String word) {
        this.word = word;
    }

    /** As scripts and JSON spell it. */
    public String word() {
        return word;
    }
}
