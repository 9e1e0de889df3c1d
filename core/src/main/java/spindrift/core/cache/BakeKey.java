package spindrift.core.cache;

import spindrift.core.build.CodeHash;
import spindrift.core.build.HashedCode;

/** Builds {@link BakeCache} entry names that include a hash of the generator's code, so edits invalidate them. */
public final class BakeKey {
    private static final int DIGITS = 16;

    private BakeKey() {}

    /** Returns a name and the code hash of a {@link HashedCode} class, which must use all code that makes the bytes. */
    public static String of(Class<?> generator, String name) {
        return name + "-" + CodeHash.of(generator).substring(0, DIGITS);
    }
}
