package spindrift.studio.scout;

/** The sky or weather that a scout query asks for behind or around its island. */
public enum Backdrop {
    /** Anything that leaves the island in plain view. */
    ANY(""),
    STORM(" with a storm behind it"),
    SUN(" with the sun behind it"),
    FOG(" in fog"),
    CLEAR(" under a clear sky");

    /** The words for this backdrop in a query, with a leading space. */
    final String phrase;

    Backdrop(String phrase) {
        this.phrase = phrase;
    }
}
