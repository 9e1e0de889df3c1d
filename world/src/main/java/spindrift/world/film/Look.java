package spindrift.world.film;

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
public record Look(
        Curve exposureStops,
        Balance balance,
        Curve contrast,
        Curve saturation,
        Curve vignette,
        Optional<Table> lut,
        Grain grain,
        Optional<Curve> letterbox) {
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
    public record Balance(Curve kelvin, Curve tint) {
        public Balance {
            Limit.WHITE_BALANCE.check(kelvin);
            Limit.TINT.check(tint);
        }
    }

    /** A look-up table, and its blend strength over time. */
    public record Table(Lut lut, Curve strength) {
        public Table {
            Limit.LUT_STRENGTH.check(strength);
        }
    }

    /** Film grain over time. */
    public record Grain(Curve amount, Curve size) {
        public Grain {
            Limit.GRAIN.check(amount);
            Limit.GRAIN_SIZE.check(size);
        }
    }

    public Look {
        Limit.EXPOSURE.check(exposureStops);
        Limit.CONTRAST.check(contrast);
        Limit.SATURATION.check(saturation);
        Limit.VIGNETTE.check(vignette);
        letterbox.ifPresent(Limit.LETTERBOX::check);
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
