package spindrift.engine.gl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The uniforms that shaders' sources declare in any variant. OpenGL cannot tell a misspelt one from an unused one. */
final class DeclaredUniforms {
    private static final Map<List<String>, DeclaredUniforms> CACHE = new ConcurrentHashMap<>();

    private static final String TYPE_AND_NAME = "(\\w+) (\\w+)(\\[[^]]+])?;";
    private static final Pattern UNIFORM = Pattern.compile("\\buniform " + TYPE_AND_NAME);
    private static final Pattern FIELD = Pattern.compile(TYPE_AND_NAME);
    private static final Pattern STRUCT = Pattern.compile("\\bstruct (\\w+) \\{([^}]*)}");
    private static final Pattern COMMENT = Pattern.compile("//.*");
    private static final Pattern INDEX = Pattern.compile("\\[\\d+]");

    private final Map<String, String> structBodies = new HashMap<>();
    /** Full names without their indices, such as {@code storms[].centre}. */
    private final Set<String> names = new HashSet<>();

    private final Map<String, Boolean> lookups = new ConcurrentHashMap<>();

    private DeclaredUniforms(List<String> shaders) {
        List<MatchResult> uniforms = new ArrayList<>();
        for (String shader : shaders) {
            String text = COMMENT.matcher(ShaderSource.load(shader).body()).replaceAll("");
            STRUCT.matcher(text).results().forEach(struct -> structBodies.put(struct.group(1), struct.group(2)));
            UNIFORM.matcher(text).results().forEach(uniforms::add);
        }
        uniforms.forEach(uniform -> add("", uniform));
    }

    static DeclaredUniforms in(List<String> shaders) {
        return CACHE.computeIfAbsent(shaders, DeclaredUniforms::new);
    }

    private void add(String prefix, MatchResult declaration) {
        String name = prefix + declaration.group(2) + (declaration.group(3) == null ? "" : "[]");
        String fields = structBodies.get(declaration.group(1));
        if (fields == null) {
            names.add(name);
        } else {
            FIELD.matcher(fields).results().forEach(field -> add(name + ".", field));
        }
    }

    boolean contains(String name) {
        Boolean known = lookups.get(name);
        return known != null
                ? known
                : lookups.computeIfAbsent(
                        name, key -> names.contains(INDEX.matcher(key).replaceAll("[]")));
    }
}
