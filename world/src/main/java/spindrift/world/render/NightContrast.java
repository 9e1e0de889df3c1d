package spindrift.world.render;

import spindrift.core.grade.ColourGrade;
import spindrift.core.grade.Tone;
import spindrift.core.math.Scalars;
import spindrift.film.timeline.Grade;
import spindrift.sky.atmosphere.DayPhase;
import spindrift.world.state.SceneSnapshot;

/**
 * Steepens the tone curve at night. The curve is made for daylight, whose range of tones is far wider, so it would leave
 * a night with no highlights.
 */
final class NightContrast {
    private static final double CONTRAST = 1.3;

    /** Contrast also saturates, and this takes some of that back. */
    private static final double SATURATION = 0.92;

    private NightContrast() {}

    /** Returns a shot's grade with a snapshot's extra contrast, of which there is none by day or on a chart. */
    static Grade addedTo(Grade grade, SceneSnapshot snapshot) {
        if (snapshot.chart().isPresent()) {
            return grade;
        }
        // At sunset itself the light is weak and low, and more contrast would crush it.
        double darkness =
                StrictMath.pow(DayPhase.darkness(snapshot.sky().sunAndMoon().sun()), 2);
        ColourGrade colour = grade.colour();
        Tone tone = new Tone(
                colour.tone().contrast() * Scalars.mix(1, CONTRAST, darkness),
                colour.tone().saturation() * Scalars.mix(1, SATURATION, darkness),
                colour.tone().vignette());
        return new Grade(
                grade.exposureStops(),
                new ColourGrade(colour.balance(), tone, colour.luts(), colour.grain(), colour.bars()),
                grade.fade());
    }
}
