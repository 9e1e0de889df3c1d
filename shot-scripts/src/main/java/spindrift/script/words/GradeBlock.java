package spindrift.script.words;

import groovy.lang.Closure;
import java.util.Map;
import java.util.Optional;
import spindrift.core.curve.Curve;
import spindrift.core.grade.CubeFile;
import spindrift.core.grade.Lut;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.film.GradeCurves;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;

/** The words of {@code grade { }}. Values that the block does not set come from the film's grade. */
public final class GradeBlock extends Block {
    private Curve exposureStops;
    private GradeCurves.WhiteBalanceCurves balance;
    private Curve contrast;
    private Curve saturation;
    private Curve vignette;
    private Optional<GradeCurves.LutCurve> lut;
    private GradeCurves.GrainCurves grain;
    private Optional<Curve> letterbox;

    private GradeBlock(GradeCurves base) {
        exposureStops = base.exposureStops();
        balance = base.balance();
        contrast = base.contrast();
        saturation = base.saturation();
        vignette = base.vignette();
        lut = base.lut();
        grain = base.grain();
        letterbox = base.letterbox();
    }

    /** Runs a block, and returns the base grade with the block's changes. */
    static GradeCurves evaluate(GradeCurves base, Closure<?> body) {
        return Evaluation.current().scope().runBlock(new GradeBlock(base), body).toCurves();
    }

    private GradeCurves toCurves() {
        return new GradeCurves(exposureStops, balance, contrast, saturation, vignette, lut, grain, letterbox);
    }

    /** Adds {@code stops:} to the shot's own exposure. */
    @Word("exposure stops: -1")
    public void exposure(Map<String, ?> named) {
        once("exposure");
        exposureStops =
                new Arguments("exposure", named, "stops").requiredCurve("stops", Measure.PLAIN, GradeCurves.EXPOSURE);
    }

    /** Sets the colour temperature, in kelvin, that appears white. Higher values warm the image. */
    @Word("whiteBalance 7500")
    public void whiteBalance(Object kelvin) {
        whiteBalance(Map.of(), kelvin);
    }

    /** Sets the white balance, with a {@code tint:} that is positive towards magenta. */
    @Word("whiteBalance 7500, tint: -5")
    public void whiteBalance(Map<String, ?> named, Object kelvin) {
        once("whiteBalance");
        balance = new GradeCurves.WhiteBalanceCurves(
                curve("The white balance", kelvin, GradeCurves.WHITE_BALANCE),
                option("whiteBalance", named, "tint", GradeCurves.TINT, 0));
    }

    /** Scales contrast about middle grey, in log space. 1 changes nothing. */
    @Word("contrast 1.1")
    public void contrast(Object gain) {
        once("contrast");
        contrast = curve("Contrast", gain, GradeCurves.CONTRAST);
    }

    /** Scales saturation. 0 is black and white, and 1 changes nothing. */
    @Word("saturation 1.1")
    public void saturation(Object gain) {
        once("saturation");
        saturation = curve("Saturation", gain, GradeCurves.SATURATION);
    }

    /** Darkens the corners. */
    @Word("vignette 0.3")
    public void vignette(Object amount) {
        once("vignette");
        vignette = curve("The vignette", amount, GradeCurves.VIGNETTE);
    }

    /** Adds film grain. */
    @Word("grain 0.25")
    public void grain(Object amount) {
        grain(Map.of(), amount);
    }

    /** Adds film grain of a given {@code size:}. */
    @Word("grain 0.25, size: 1.5")
    public void grain(Map<String, ?> named, Object amount) {
        once("grain");
        grain = new GradeCurves.GrainCurves(
                curve("Grain", amount, GradeCurves.GRAIN), option("grain", named, "size", GradeCurves.GRAIN_SIZE, 1));
    }

    /** Adds black bars that leave this aspect ratio, or removes them with {@code false}. */
    @Word("letterbox 2.39")
    public void letterbox(Object aspect) {
        once("letterbox");
        letterbox = Boolean.FALSE.equals(aspect)
                ? Optional.empty()
                : Optional.of(curve("The letterbox's ratio of width to height", aspect, GradeCurves.LETTERBOX));
    }

    /** Applies a {@code .cube} look-up table, or removes it with {@code false}. */
    @Word("lut 'warm.cube'")
    public void lut(Object path) {
        lut(Map.of(), path);
    }

    /** Applies a look-up table at a given {@code strength:}. */
    @Word("lut 'warm.cube', strength: 0.7")
    public void lut(Map<String, ?> named, Object path) {
        once("lut");
        Curve strength = option("lut", named, "strength", GradeCurves.LUT_STRENGTH, 1);
        lut = Boolean.FALSE.equals(path)
                ? Optional.empty()
                : Optional.of(new GradeCurves.LutCurve(
                        Evaluation.current().read(IslandWord.file("The LUT's path", path), Lut.class, CubeFile::read),
                        strength));
    }

    private static Curve curve(String subject, Object value, Limit limit) {
        return ScriptValues.curve(subject, value, Measure.PLAIN, limit);
    }

    private static Curve option(String word, Map<String, ?> named, String name, Limit limit, double defaultValue) {
        return new Arguments(word, named, name)
                .curve(name, Measure.PLAIN, limit)
                .orElse(Curve.constant(defaultValue));
    }
}
