package spindrift.engine.post;

import spindrift.engine.frame.FrameSize;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.grade.Bars;
import spindrift.engine.grade.FilmGrain;
import spindrift.engine.grade.Mixer;
import spindrift.engine.grade.Tone;
import spindrift.engine.grade.Treatment;
import spindrift.engine.grade.WhiteBalance;

/** The uniforms of grade.glsl and grain.glsl for one frame, and the variants that omit unused steps. */
record Grading(Treatment treatment, double fade, FrameSize size) implements Uniforms {
    /** The number of default-size grains along the image's longer side. */
    private static final double GRAINS_ALONG = 1920;

    /** Returns the variant for scene-linear output, which takes only the white balance. */
    String balanceVariant() {
        return when(!treatment.balance().equals(WhiteBalance.NEUTRAL), "BALANCE");
    }

    String variant() {
        return String.join(
                " ",
                balanceVariant(),
                when(!treatment.tone().equals(Tone.NEUTRAL), "TONE"),
                LutTextures.variant(treatment.luts()),
                when(treatment.grain().amount() > 0, "GRAIN"),
                when(fade != 1 || !treatment.bars().isEmpty(), "MASK"));
    }

    private static String when(boolean needed, String name) {
        return needed ? name : Program.PLAIN;
    }

    @Override
    public void applyTo(Program linked) {
        Program program = linked.declaredBy("engine/tonemap.frag");
        Mixer balance = treatment.balance().adaptation();
        FilmGrain grain = treatment.grain();
        program.set("balance[0]", balance.red())
                .set("balance[1]", balance.green())
                .set("balance[2]", balance.blue())
                .set("contrast", treatment.tone().contrast())
                .set("saturation", treatment.tone().saturation())
                .set("vignette", treatment.tone().vignette())
                .set("grainAmount", grain.amount())
                .set("grainsPerPixel", GRAINS_ALONG / (grain.size() * Math.max(size.width(), size.height())))
                .setInt("grainSeed", grain.seed())
                .set("pictureSize", size.width(), size.height())
                .set("fade", fade);
        for (int slot = 0; slot < Treatment.MOST_LAYERS; slot++) {
            Bars bars = slot < treatment.bars().size() ? treatment.bars().get(slot) : new Bars(1, 0);
            program.set("bars[" + slot + "]", bars.columns(size), bars.rows(size), bars.strength());
        }
    }
}
