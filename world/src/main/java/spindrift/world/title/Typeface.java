package spindrift.world.title;

import spindrift.engine.text.BundledFont;

/** A reference to a title's font. */
public sealed interface Typeface {
    /** A font that ships with the program. */
    record Bundled(BundledFont font) implements Typeface {}

    /** A user's font file, named by its digest so that the film stores it once however many titles use it. */
    record Given(String file) implements Typeface {}
}
