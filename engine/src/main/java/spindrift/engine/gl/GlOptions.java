package spindrift.engine.gl;

/**
 * The options of a context. Neither is meant to change a pixel.
 *
 * @param strict whether it is a debug context that validates every draw, as in tests
 * @param inlinesUniforms whether shaders are rewritten for speed on llvmpipe, or compiled exactly as on a GPU
 */
public record GlOptions(boolean strict, boolean inlinesUniforms) {
    /** The default options. Strictness comes from the environment, so that a test's child processes inherit it. */
    public static final GlOptions DEFAULT = new GlOptions("1".equals(System.getenv("SPINDRIFT_STRICT_GL")), true);
}
