package spindrift.engine.gl;

import java.util.List;

/** One program's shader files, as a constant. Each context compiles a variant on first use, and keeps it. */
public final class Variants {
    private final List<String> shaders;

    /** Takes a compute shader, or a vertex shader and at most one fragment shader. */
    public Variants(String... shaders) {
        this.shaders = List.of(shaders);
    }

    /** Returns the variants of a full-screen fragment shader, which receives {@code screenUv}. */
    public static Variants screen(String fragment) {
        return new Variants("engine/screen.vert", fragment);
    }

    /** Returns the current context's variant with these names defined. {@link Program#PLAIN} adds nothing. */
    public Program get(String... names) {
        return GlContext.current()
                .programsOf(this)
                .computeIfAbsent(String.join(" ", names).strip(), variant -> new Program(variant, shaders));
    }
}
