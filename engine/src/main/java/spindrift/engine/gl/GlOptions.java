package spindrift.engine.gl;

/**
 * How a context behaves. Neither option is meant to change a pixel.
 *
 * @param strict whether it is a debug context in which every draw is validated, as in tests
 * @param relaysUniforms whether shaders are rewritten for speed on llvmpipe. Without it they have the text that a GPU runs
 */
public record GlOptions(boolean strict, boolean relaysUniforms) {
    /** Strictness comes from the environment, so that the processes which a test starts inherit it. */
    public static final GlOptions DEFAULT = new GlOptions("1".equals(System.getenv("SPINDRIFT_STRICT_GL")), true);
}
