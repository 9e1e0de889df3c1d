package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.curve.Curve;
import spindrift.core.grade.ColourGrade;
import spindrift.core.grade.FilmGrain;
import spindrift.core.grade.Letterbox;
import spindrift.core.grade.Lut;
import spindrift.core.grade.LutLayer;
import spindrift.core.grade.Tone;
import spindrift.core.grade.WhiteBalance;
import spindrift.core.limit.Limit;

/**
 * A shot's animated colour grade. Each curve runs over seconds from the shot's start. The exposure is added to the
 * shot's own, and the letterbox is the aspect ratio between the bars.
 */
public record GradeCurves(
        @JsonProperty("exposureStops") Curve exposureStops,
        @JsonProperty("balance") WhiteBalanceCurves balance,
        @JsonProperty("contrast") Curve contrast,
        @JsonProperty("saturation") Curve saturation,
        @JsonProperty("vignette") Curve vignette,
        @JsonProperty("lut") Optional<LutCurve> lut,
        @JsonProperty("grain") GrainCurves grain,
        @JsonProperty("letterbox") Optional<Curve> letterbox) {
    public static final Limit EXPOSURE = new Limit("Exposure", -16, 16, " stops");
    public static final Limit WHITE_BALANCE = new Limit("The white balance", 2500, 15_000, " kelvin");
    public static final Limit TINT = new Limit("The tint", -50, 50, "");
    public static final Limit CONTRAST = new Limit("Contrast", 0.25, 2, "");
    public static final Limit SATURATION = new Limit("Saturation", 0, 2, "");
    public static final Limit VIGNETTE = new Limit("The vignette", 0, 1, "");
    public static final Limit GRAIN = new Limit("Grain", 0, 1, "");
    public static final Limit GRAIN_SIZE = new Limit("The size of grain", 0.5, 4, "");
    public static final Limit LETTERBOX = new Limit("The letterbox's ratio of width to height", 0.25, 4, "");
    public static final Limit LUT_STRENGTH = new Limit("A LUT's strength", 0, 1, "");

    public static final GradeCurves NEUTRAL = new GradeCurves(
            Curve.constant(0),
            new WhiteBalanceCurves(Curve.constant(WhiteBalance.NEUTRAL.kelvin()), Curve.constant(0)),
            Curve.constant(1),
            Curve.constant(1),
            Curve.constant(0),
            Optional.empty(),
            new GrainCurves(Curve.constant(0), Curve.constant(1)),
            Optional.empty());

    /** A white balance over time. */
    public record WhiteBalanceCurves(
            @JsonProperty("kelvin") Curve kelvin,
            @JsonProperty("tint") Curve tint) {
        public WhiteBalanceCurves {
            WHITE_BALANCE.check(kelvin);
            TINT.check(tint);
        }
    }

    /** A look-up table, and its blend strength over time. */
    public record LutCurve(
            @JsonProperty("lut") Lut lut,
            @JsonProperty("strength") Curve strength) {
        public LutCurve {
            LUT_STRENGTH.check(strength);
        }
    }

    /** Film grain over time. */
    public record GrainCurves(
            @JsonProperty("amount") Curve amount,
            @JsonProperty("size") Curve size) {
        public GrainCurves {
            GRAIN.check(amount);
            GRAIN_SIZE.check(size);
        }
    }

    public GradeCurves {
        EXPOSURE.check(exposureStops);
        CONTRAST.check(contrast);
        SATURATION.check(saturation);
        VIGNETTE.check(vignette);
        letterbox.ifPresent(LETTERBOX::check);
    }

    /** Evaluates everything but the exposure, at a time that may lie outside the shot. */
    public ColourGrade at(double timeS) {
        Optional<LutLayer> layer = lut.map(table -> new LutLayer(table.lut, table.strength.at(timeS)));
        Optional<Letterbox> bars = letterbox.map(aspect -> new Letterbox(aspect.at(timeS), 1));
        return new ColourGrade(
                new WhiteBalance(balance.kelvin.at(timeS), balance.tint.at(timeS)),
                new Tone(contrast.at(timeS), saturation.at(timeS), vignette.at(timeS)),
                layer.filter(table -> table.strength() > 0).stream().toList(),
                FilmGrain.at(timeS, grain.amount.at(timeS), grain.size.at(timeS)),
                bars.stream().toList());
    }
}
