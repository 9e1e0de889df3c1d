package spindrift.engine.post;

import com.google.common.primitives.Floats;
import java.util.List;
import spindrift.core.grade.Lut;
import spindrift.core.grade.LutLayer;
import spindrift.core.math.Rgb;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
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

    private static final float[] CORNERS = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1};
    private static final Lut.Table IDENTITY_CUBE = Lut.Table.of(2, Rgb.BLACK, Rgb.WHITE, CORNERS);

    private final GlCache<String, Texture> loaded;

    LutTextures(GlScope scope) {
        loaded = new GlCache<>(scope, 0);
    }

    /** Uploads the layers' tables, and returns uniforms that are valid until the next call. */
    Uniforms load(List<LutLayer> layers) {
        loaded.keepOnly(layers.stream().map(layer -> layer.lut().digest()).toList());
        Uniforms all = program -> {};
        for (int slot = 0; slot < layers.size(); slot++) {
            all = all.and(load(slot, layers.get(slot)));
        }
        return all;
    }

    private Uniforms load(int slot, LutLayer layer) {
        Lut.Table curves = layer.lut().curves().orElse(IDENTITY_CURVES);
        Lut.Table cube = layer.lut().cube().orElse(IDENTITY_CUBE);
        Texture entries = loaded.get(layer.lut().digest(), scope -> upload(scope, curves, cube));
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

    private static Texture upload(GlScope scope, Lut.Table curves, Lut.Table cube) {
        float[] rgb = Floats.concat(curves.rgb(), cube.rgb());
        int count = rgb.length / 3;
        int rows = (count + COLUMNS - 1) / COLUMNS;
        float[] rgba = new float[RGBA * COLUMNS * rows];
        for (int entry = 0; entry < count; entry++) {
            System.arraycopy(rgb, 3 * entry, rgba, RGBA * entry, 3);
        }
        return Texture.of(scope, Format.RGBA32F, COLUMNS, rows, rgba);
    }
}
