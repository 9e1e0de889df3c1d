package spindrift.world.render;

import spindrift.core.grade.ColourGrade;
import spindrift.core.grade.Tone;
import spindrift.core.math.Scalars;
import spindrift.film.timeline.Grade;
import spindrift.sky.atmosphere.DayPhase;
import spindrift.world.state.SceneSnapshot;

/**
 * Adapts the tone curve to the night. That curve is made for daylight, whose range of tones is far wider, so it would
 * leave a night with no highlights. A shot's own grade applies on top.
 */
final class NightAdaptation {
    private static final double CONTRAST = 1.3;

    /** Contrast pivots on middle grey, which is above the night's mid-tones. This restores them. */
    private static final double STOPS = 0.45;

    /** Contrast also saturates, and this takes some of that back. */
    private static final double SATURATION = 0.9;

    private NightAdaptation() {}

    /** Returns the grade to apply to a snapshot, given its shot's. By day they are equal. */
    static Grade of(Grade grade, SceneSnapshot snapshot) {
        double darkness = DayPhase.darkness(snapshot.sky().sunAndMoon().sun());
        ColourGrade colour = grade.colour();
        Tone tone = colour.tone();
        Tone adapted = new Tone(tone.contrast() * Scalars.mix(1, CONTRAST, darkness), tone.saturation() * Scalars.mix(1, SATURATION, darkness), tone.vignette());
        return new Grade(
                grade.exposureStops() + STOPS * darkness,
                new ColourGrade(colour.balance(), adapted, colour.luts(), colour.grain(), colour.bars()),
                grade.fade());
    }
}
