package spindrift.actors.crew;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.ShipView;
import spindrift.actors.sound.Earshot;
import spindrift.actors.sound.Falloff;
import spindrift.actors.sound.NoiseColour;
import spindrift.actors.sound.PointSound;
import spindrift.actors.sound.SmoothNoise;
import spindrift.actors.sound.SoundMedium;
import spindrift.actors.sound.SoundPart.BubblePart;
import spindrift.actors.sound.SoundPart.KnockPart;
import spindrift.actors.sound.SoundPart.NoisePart;
import spindrift.actors.state.Hand;
import spindrift.actors.state.ShipCondition;
import spindrift.core.math.Scalars;
import spindrift.core.noise.Hash;

/** The sound of a crewed rowboat's oars, in time with the stroke that is drawn. */
public final class OarSound {
    private static final double STEP_S = 0.02;

    /** The rate at which the hands move in a hard pull, in half-strokes a second. */
    private static final double HARD_PULL = 3;

    private OarSound() {}

    /** Returns the catch, the pull, the groan of the rowlocks and the drips, if anyone is aboard to row. */
    public static List<PointSound> of(ShipView boat, Earshot earshot) {
        if (boat.look().hull() != Hull.ROWBOAT
                || boat.look().opacity() < 1
                || CrewOnDeck.drawList(boat, 0).items().isEmpty()) {
            return List.of();
        }
        OarStroke stroke = new OarStroke(boat, earshot.toS());
        // It is positive in the pull and negative in the recovery.
        DoubleUnaryOperator pace = timeS -> isRowed(boat.history().conditionAt(timeS))
                ? Scalars.clamp((stroke.reach(timeS - STEP_S) - stroke.reach(timeS)) / (STEP_S * HARD_PULL), -1, 1)
                : 0;
        DoubleUnaryOperator pull = timeS -> Math.max(pace.applyAsDouble(timeS), 0);
        DoubleUnaryOperator entering =
                timeS -> Math.sqrt(pull.applyAsDouble(timeS)) * Scalars.smoothstep(0.5, 1, stroke.reach(timeS));
        long seed = Hash.of(boat.seed(), "oar sound");
        return List.of(PointSound.endless(
                seed,
                new Falloff(SoundMedium.AIR, 2 * boat.look().scale(), 5, 500),
                timeS -> boat.history().motionNear(timeS).atM().atHeight(0.3),
                new NoisePart(new NoiseColour(350, 1300, 7000), timeS -> 0.08 * entering.applyAsDouble(timeS)),
                new NoisePart(new NoiseColour(120, 330, 1500), timeS -> 0.035 * pull.applyAsDouble(timeS)),
                new BubblePart(420, 0.09, timeS -> 60 * pull.applyAsDouble(timeS)),
                new BubblePart(1900, 0.05, timeS -> 40 * Math.max(-pace.applyAsDouble(timeS), 0)),
                new KnockPart(
                        520,
                        timeS -> 47 * timeS + 3 * SmoothNoise.at(seed, timeS, 0.6),
                        timeS -> 0.05 * entering.applyAsDouble(timeS))));
    }

    private static boolean isRowed(ShipCondition condition) {
        return condition.damage().sinkingS().isEmpty()
                && condition.crew().stream().anyMatch(Hand::alive);
    }
}
