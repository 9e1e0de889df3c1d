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
        GlContext context = GlContext.current();
        String shared = declares(context.sharedVariant) ? context.sharedVariant : Program.PLAIN;
        return context.programsOf(this)
                .computeIfAbsent(
                        (String.join(" ", names) + " " + shared).strip(), variant -> new Program(variant, shaders));
    }

    private boolean declares(String name) {
        return !name.isEmpty()
                && shaders.stream()
                        .anyMatch(shader -> ShaderSource.load(shader).variants().contains(name));
    }

    /** Runs passes with one more name defined, in every program whose shaders declare it. */
    public static void withShared(String name, Runnable passes) {
        GlContext context = GlContext.current();
        String outer = context.sharedVariant;
        context.sharedVariant = name;
        try {
            passes.run();
        } finally {
            context.sharedVariant = outer;
        }
    }
}
