package spindrift.engine.gl;

import java.util.HashMap;
import java.util.Map;

/** One program's variants, each compiled when it is first asked for. Weather that is never filmed then costs nothing. */
public final class Variants {
    private final GlScope scope;
    private final String[] shaders;
    private final Map<String, Program> compiled = new HashMap<>();

    public Variants(GlScope scope, String... shaders) {
        this.scope = scope;
        this.shaders = shaders.clone();
    }

    /** Of a fragment shader that covers its target. */
    public static Variants screen(GlScope scope, String fragment) {
        return new Variants(scope, "engine/screen.vert", fragment);
    }

    /** With these names defined. {@link Program#PLAIN} among them adds nothing. */
    public Program get(String... names) {
        return compiled.computeIfAbsent(String.join(" ", names).strip(), key -> new Program(scope, key, shaders));
    }
}
