package spindrift.actors.battle;

import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import spindrift.actors.effect.EffectLights;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.ocean.wake.SplashRing;

/** Makes the emitters of one ship's fight, and their lights, at one instant. */
record EffectPlacer(ActorEnvironment environment, double nowS) {
    /** Returns an emission's emitter and light, while it has them. */
    Stream<DrawItem> of(Emission emission, DoubleFunction<SourcePoint> source) {
        DoubleFunction<Vec2> windMps = thenS -> environment.windMps(Math.max(thenS, 0));
        return nowS < emission.fromS()
                ? Stream.empty()
                : Stream.concat(
                        emission.at(nowS, source, windMps).stream(),
                        EffectLights.at(emission, nowS, source, windMps).stream());
    }

    /** Returns a burst that starts on the drawn sea. */
    Stream<DrawItem> onWater(Emission burst, Vec2 atM, Vec3 direction, double strength) {
        if (!isLive(burst)) {
            return Stream.empty();
        }
        SourcePoint source =
                new SourcePoint(atM.atHeight(environment.waterHeightM(atM, burst.fromS())), direction, strength);
        return of(burst, thenS -> source);
    }

    /** Returns the rings and foam of a splash. */
    Stream<DrawItem> rings(Vec2 atM, double radiusM, double fromS, double strength, long seed) {
        return SplashRing.of(atM, radiusM, nowS - fromS, strength, seed).stream()
                .map(DrawItem.class::cast);
    }

    /** Returns whether a burst has begun, and may still have particles. */
    boolean isLive(Emission burst) {
        return nowS >= burst.fromS() && nowS < burst.fromS() + burst.kind().spanS(burst.size());
    }

    /** Returns whether the sea covers a world position. */
    boolean isUnderWater(Vec3 atM, double sceneS) {
        return atM.y() < environment.waterHeightM(atM.flat(), sceneS);
    }
}
