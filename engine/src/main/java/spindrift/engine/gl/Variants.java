package spindrift.engine.gl;

import java.util.List;
import java.util.stream.Collectors;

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
        String shared = context.sharedVariants.stream().filter(this::declares).collect(Collectors.joining(" "));
        return context.programsOf(this)
                .computeIfAbsent(
                        (String.join(" ", names) + " " + shared).strip(), variant -> new Program(variant, shaders));
    }

    private boolean declares(String name) {
        return !name.isEmpty()
                && shaders.stream()
                        .anyMatch(shader -> ShaderSource.load(shader).variants().contains(name));
    }

    /** Runs passes with more names defined, each in every program whose shaders declare it. */
    public static void withShared(List<String> names, Runnable passes) {
        GlContext context = GlContext.current();
        List<String> outer = context.sharedVariants;
        context.sharedVariants = names;
        try {
            passes.run();
        } finally {
            context.sharedVariants = outer;
        }
    }
}
