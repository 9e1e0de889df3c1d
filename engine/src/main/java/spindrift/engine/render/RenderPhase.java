package spindrift.engine.render;

/**
 * The fixed phases of rendering a snapshot, in order. Within a phase, features draw in the order of their list.
 *
 * <p>{@link #OPAQUE} to {@link #FOREGROUND} run for each anti-aliasing sample. With lightning, the phases from {@link
 * #ENVIRONMENT} to {@code FOREGROUND} first run on thumbnails, so they must not advance any simulation.
 */
public enum RenderPhase {
    /** Updates what no view affects, such as waves. It runs once. */
    SIMULATE("waves and foam"),
    /** Draws the environment map and the cloud layers, and sets the context's lighting. */
    ENVIRONMENT("clouds"),
    /** Selects what is in view, and draws shadow maps. */
    SHADOW("shadows and mirror"),
    /** Draws lit surfaces, mirrored in the sea, after {@link OpaqueTargets#beginReflection}. */
    REFLECTION("shadows and mirror"),
    /** Draws lit surfaces with no haze, after {@link OpaqueTargets#beginSurfaces}. */
    OPAQUE("solids"),
    /** Draws the sea into the scene's radiance, as do the following phases. Opaque surfaces are then composited. */
    WATER("sea shading"),
    /** Fills the background. Translucent surfaces that write depth follow it, so that fog covers them. */
    SKY("sky"),
    /** Composites fog and distant rain over everything so far. */
    VOLUMETRIC("air and spray"),
    /** Adds lightning bolts and nothing else, since the flash limiter draws this phase alone to measure them. */
    BOLTS("air and spray"),
    /** Blends what tests depth without writing it, such as rigging, or adds it to the {@link TranslucentQueue}. */
    TRANSPARENT("air and spray"),
    /** Draws what surrounds the camera: cloud, rain and water. */
    FOREGROUND("air and spray"),
    /** Adds god rays and lens flare to {@link ViewTargets#glare}. It runs once, after the last sample. */
    GLARE("glare");

    private final String benchName;

    RenderPhase(String benchName) {
        this.benchName = benchName;
    }

    /** Returns the name that {@code spindrift bench} adds this phase's time to. */
    public String benchName() {
        return benchName;
    }
}
