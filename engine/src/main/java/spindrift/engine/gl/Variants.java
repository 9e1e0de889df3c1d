package spindrift.engine.gl;

import java.util.HashMap;
import java.util.Map;

/** The variants of one program, each compiled on first use, so that unused effects cost nothing. */
public final class Variants {
    private final GlScope scope;
    private final String[] shaders;
    private final Map<String, Program> compiled = new HashMap<>();

    public Variants(GlScope scope, String... shaders) {
        this.scope = scope;
        this.shaders = shaders.clone();
    }

    /** Returns the variants of a full-screen fragment shader. */
    public static Variants screen(GlScope scope, String fragment) {
        return new Variants(scope, "engine/screen.vert", fragment);
    }

    /** Returns the variant with these names defined. {@link Program#PLAIN} among them adds nothing. */
    public Program get(String... names) {
        return compiled.computeIfAbsent(String.join(" ", names).strip(), key -> new Program(scope, key, shaders));
    }
}
