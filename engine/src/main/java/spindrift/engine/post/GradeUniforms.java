package spindrift.engine.post;

import java.util.List;
import spindrift.core.frame.FrameSize;
import spindrift.core.grade.ColourGrade;
import spindrift.core.grade.ColourMatrix;
import spindrift.core.grade.FilmGrain;
import spindrift.core.grade.Letterbox;
import spindrift.core.grade.LutLayer;
import spindrift.core.grade.Tone;
import spindrift.core.grade.WhiteBalance;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/** The uniforms of grade.glsl and grain.glsl for one frame, and the variants that omit unused steps. */
record GradeUniforms(ColourGrade grade, double fade, FrameSize size) implements Uniforms {
    /** The number of default-size grains along the image's longer side. */
    private static final double GRAINS_PER_LONG_SIDE = 1920;

    /** Returns the variant for scene-linear output, which takes only the white balance. */
    String balanceVariant() {
        return when(!grade.balance().equals(WhiteBalance.NEUTRAL), "BALANCE");
    }

    String variant() {
        return String.join(
                " ", balanceVariant(), curveVariant(), when(grade.grain().amount() > 0, "GRAIN"));
    }

    /** Returns the variant of tone_curve.glsl. */
    String curveVariant() {
        List<LutLayer> luts = grade.luts();
        return String.join(
                " ",
                when(!grade.tone().equals(Tone.NEUTRAL), "TONE"),
                when(luts.stream().anyMatch(layer -> layer.lut().curves().isPresent()), "LUT_CURVES"),
                when(luts.stream().anyMatch(layer -> layer.lut().cube().isPresent()), "LUT_CUBE"),
                when(luts.size() > 1, "SECOND_LUT"),
                when(fade != 1 || !grade.bars().isEmpty(), "MASK"));
    }

    private static String when(boolean needed, String name) {
        return needed ? name : Program.PLAIN;
    }

    @Override
    public void applyTo(Program linked) {
        Program program = linked.declaredBy("engine/tonemap.frag");
        ColourMatrix balance = grade.balance().adaptation();
        FilmGrain grain = grade.grain();
        program.set("balance[0]", balance.red())
                .set("balance[1]", balance.green())
                .set("balance[2]", balance.blue())
                .set("contrast", grade.tone().contrast())
                .set("saturation", grade.tone().saturation())
                .set("vignette", grade.tone().vignette())
                .set("grainAmount", grain.amount())
                .set("grainsPerPixel", GRAINS_PER_LONG_SIDE / (grain.size() * size.longSide()))
                .setInt("grainSeed", grain.seed())
                .set("imageSizePx", size.width(), size.height())
                .set("fade", fade);
        for (int slot = 0; slot < ColourGrade.MAX_LAYERS; slot++) {
            Letterbox bars = slot < grade.bars().size() ? grade.bars().get(slot) : new Letterbox(1, 0);
            program.set("bars[" + slot + "]", bars.columns(size), bars.rows(size), bars.strength());
        }
    }
}
