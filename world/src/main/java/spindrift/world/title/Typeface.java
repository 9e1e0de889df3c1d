package spindrift.world.title;

import spindrift.engine.text.BundledFont;

/** Which font a text is set in. */
public sealed interface Typeface {
    /** One that comes with the program. */
    record Bundled(BundledFont font) implements Typeface {}

    /** A user's file, by its digest, so that the film holds it once however many titles use it. */
    record Given(String file) implements Typeface {}
}
