package spindrift.studio.scout;

/** What a question wants behind or about its island. */
public enum Backdrop {
    /** Anything that leaves the island in plain view. */
    ANY(""),
    STORM(" with a storm behind it"),
    SUN(" with the sun behind it"),
    FOG(" in fog"),
    CLEAR(" under a clear sky");

    private final String phrase;

    Backdrop(String phrase) {
        this.phrase = phrase;
    }

    /** With a space before it, as it follows the island in a question. */
    String phrase() {
        return phrase;
    }
}
