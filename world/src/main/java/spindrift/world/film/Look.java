package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.curve.Curve;
import spindrift.engine.grade.Bars;
import spindrift.engine.grade.FilmGrain;
import spindrift.engine.grade.Lut;
import spindrift.engine.grade.LutLayer;
import spindrift.engine.grade.Tone;
import spindrift.engine.grade.Treatment;
import spindrift.engine.grade.WhiteBalance;

/**
 * A shot's animated colour grade. Each curve runs over seconds from the shot's start.
 *
 * @param exposureStops added to the shot's own exposure
 * @param letterbox the aspect ratio between the bars
 */
public record Look(@JsonProperty("exposureStops") Curve exposureStops, @JsonProperty("balance") Balance balance, @JsonProperty("contrast") Curve contrast, @JsonProperty("saturation") Curve saturation, @JsonProperty("vignette") Curve vignette, @JsonProperty("lut") Optional<Table> lut, @JsonProperty("grain") Grain grain, @JsonProperty("letterbox") Optional<Curve> letterbox) {
    public static final Look PLAIN = new Look(
            Curve.constant(0),
            new Balance(Curve.constant(WhiteBalance.NEUTRAL.kelvin()), Curve.constant(0)),
            Curve.constant(1),
            Curve.constant(1),
            Curve.constant(0),
            Optional.empty(),
            new Grain(Curve.constant(0), Curve.constant(1)),
            Optional.empty());

    /** A white balance over time. */
    public record Balance(@JsonProperty("kelvin") Curve kelvin, @JsonProperty("tint") Curve tint) {
        public Balance {
            GradeLimits.WHITE_BALANCE.check(kelvin);
            GradeLimits.TINT.check(tint);
        }
    }

    /** A look-up table, and its blend strength over time. */
    public record Table(@JsonProperty("lut") Lut lut, @JsonProperty("strength") Curve strength) {
        public Table {
            GradeLimits.LUT_STRENGTH.check(strength);
        }
    }

    /** Film grain over time. */
    public record Grain(@JsonProperty("amount") Curve amount, @JsonProperty("size") Curve size) {
        public Grain {
            GradeLimits.GRAIN.check(amount);
            GradeLimits.GRAIN_SIZE.check(size);
        }
    }

    public Look {
        GradeLimits.EXPOSURE.check(exposureStops);
        GradeLimits.CONTRAST.check(contrast);
        GradeLimits.SATURATION.check(saturation);
        GradeLimits.VIGNETTE.check(vignette);
        letterbox.ifPresent(GradeLimits.LETTERBOX::check);
    }

    /** Evaluates everything but the exposure, at a time that may lie outside the shot. */
    public Treatment at(double timeS) {
        return new Treatment(
                new WhiteBalance(balance.kelvin.at(timeS), balance.tint.at(timeS)),
                new Tone(contrast.at(timeS), saturation.at(timeS), vignette.at(timeS)),
                lut
                        .map(table -> new LutLayer(table.lut, table.strength.at(timeS)))
                        .filter(layer -> layer.strength() > 0)
                        .stream()
                        .toList(),
                FilmGrain.at(timeS, grain.amount.at(timeS), grain.size.at(timeS)),
                letterbox.map(aspect -> new Bars(aspect.at(timeS), 1)).stream().toList());
    }
}
