package spindrift.engine.post;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.core.grade.Lut;
import spindrift.core.grade.LutLayer;
import spindrift.core.math.Rgb;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/** Keeps the current frame's look-up tables on the device, and sets the uniforms of lut.glsl. */
final class LutTextures {
    /** Must match lut.glsl. */
    private static final int COLUMNS = 2048;

    private static final int RGBA = 4;
    /** Identity tables, used for the part that a LUT lacks. */
    private static final Lut.Table IDENTITY_CURVES =
            Lut.Table.of(2, Rgb.BLACK, Rgb.WHITE, new float[] {0, 0, 0, 1, 1, 1});

    private static final Lut.Table IDENTITY_CUBE = Lut.Table.of(
            2, Rgb.BLACK, Rgb.WHITE, new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1
            });

    private record Loaded(GlScope scope, Texture entries) {}

    private final Map<String, Loaded> loaded = new HashMap<>();

    LutTextures(GlScope scope) {
        scope.onClose(() -> keepOnly(Set.of()));
    }

    /** Returns the shader variants that these layers need. */
    static String variant(List<LutLayer> layers) {
        return String.join(
                " ",
                layers.stream().anyMatch(layer -> layer.lut().curves().isPresent()) ? "LUT_CURVES" : Program.PLAIN,
                layers.stream().anyMatch(layer -> layer.lut().cube().isPresent()) ? "LUT_CUBE" : Program.PLAIN,
                layers.size() > 1 ? "SECOND_LUT" : Program.PLAIN);
    }

    /** Uploads the layers' tables, and returns uniforms that are valid until the next call. */
    Uniforms load(List<LutLayer> layers) {
        keepOnly(layers.stream().map(layer -> layer.lut().digest()).collect(Collectors.toSet()));
        Uniforms all = program -> {};
        for (int slot = 0; slot < layers.size(); slot++) {
            all = all.and(load(slot, layers.get(slot)));
        }
        return all;
    }

    private Uniforms load(int slot, LutLayer layer) {
        Lut.Table curves = layer.lut().curves().orElse(IDENTITY_CURVES);
        Lut.Table cube = layer.lut().cube().orElse(IDENTITY_CUBE);
        Texture entries = loaded.computeIfAbsent(layer.lut().digest(), digest -> upload(curves.rgb(), cube.rgb()))
                .entries();
        String name = "luts[" + slot + "]";
        return program -> program.declaredBy("engine/lut.glsl")
                .set("lutEntries" + slot, entries)
                .set(name + ".strength", layer.strength())
                .with(axes(name + ".curves", curves))
                .with(axes(name + ".cube", cube));
    }

    private static Uniforms axes(String name, Lut.Table table) {
        return program -> program.setInt(name + ".side", table.side())
                .set(name + ".low", table.low())
                .set(name + ".high", table.high());
    }

    private static Loaded upload(float[] curves, float[] cube) {
        int count = (curves.length + cube.length) / 3;
        int rows = (count + COLUMNS - 1) / COLUMNS;
        float[] rgba = new float[RGBA * COLUMNS * rows];
        for (int entry = 0; entry < count; entry++) {
            boolean inCurves = 3 * entry < curves.length;
            System.arraycopy(
                    inCurves ? curves : cube, 3 * entry - (inCurves ? 0 : curves.length), rgba, RGBA * entry, 3);
        }
        GlScope own = new GlScope();
        Texture texture = new Texture(own, Format.RGBA32F, COLUMNS, rows, Sampling.CLAMPED);
        texture.upload(rgba);
        return new Loaded(own, texture);
    }

    private void keepOnly(Set<String> digests) {
        loaded.forEach((digest, table) -> {
            if (!digests.contains(digest)) {
                table.scope.close();
            }
        });
        loaded.keySet().retainAll(digests);
    }
}
