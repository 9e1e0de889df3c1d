package spindrift.core.build;

/** The hash of the whole build. */
public final class Build {
    private Build() {}

    public static String hash() {
        return CodeHash.ofBuild();
    }
}
