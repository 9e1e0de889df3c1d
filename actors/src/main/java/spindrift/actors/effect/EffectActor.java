package spindrift.actors.effect;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.Attachment;
import spindrift.actors.entity.DrawList;
import spindrift.actors.entity.FrozenEnvironment;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.engine.particle.EmitterKind;
import spindrift.ocean.wake.SplashRing;

/** The actor of a script's effect: an emitter, with its light or its rings on the sea. */
record EffectActor(EffectEntity effect, Attachment attachment, ActorEnvironment environment) implements Actor {
    /** A splash that starts higher above the sea than this, at size 1, leaves no rings. */
    private static final double RING_HEIGHT_M = 2;

    @Override
    public String name() {
        return effect.name();
    }

    @Override
    public Pose poseAt(double sceneS) {
        return attachment.poseAt(sceneS);
    }

    @Override
    public DrawList drawListAt(double sceneS) {
        if (sceneS < effect.startS()) {
            return DrawList.EMPTY;
        }
        long seed = Hash.of(Hash.of(environment.seed(), "effect"), effect.name());
        Emission emission =
                new Emission(emitterKind(), seed, effect.size(), effect.colour(), effect.startS(), effect.endS());
        DoubleFunction<SourcePoint> source = sourcesUpTo(sceneS);
        DoubleFunction<Vec2> windMps = thenS -> environment.windMps(Math.max(thenS, 0));
        return DrawList.of(Stream.of(
                        emission.at(sceneS, source, windMps),
                        EffectLights.at(emission, sceneS, source, windMps),
                        ringAt(sceneS, seed, source))
                .flatMap(Optional::stream));
    }

    @Override
    public double dryShare(Vec3 atM, double sceneS) {
        return attachment.dryShare(atM, sceneS);
    }

    @Override
    public Actor drawnIn(FrozenEnvironment drawn) {
        return new EffectActor(effect, attachment.drawnIn(drawn), drawn);
    }

    private EmitterKind emitterKind() {
        return switch (effect.kind()) {
            case SMOKE -> EmitterKind.SMOKE;
            case STEAM -> EmitterKind.STEAM;
            case FIRE -> EmitterKind.FIRE;
            case FLASH -> EmitterKind.MUZZLE_FLASH;
            case EXPLOSION -> EmitterKind.EXPLOSION;
            case SPARKS -> EmitterKind.SPARKS;
            case SPLASH -> EmitterKind.SPLASH;
        };
    }

    /** Returns the source at {@code nowS} and earlier. A splash that no actor carries is raised by the waves. */
    private DoubleFunction<SourcePoint> sourcesUpTo(double nowS) {
        DoubleFunction<Pose> poses = attachment.posesUpTo(nowS);
        Vec3 liftM = isSplashAt(nowS) && attachment.carrier().isEmpty()
                ? Vec3.UP.times(waterHeightM(poseAt(effect.startS()).positionM()))
                : Vec3.ZERO;
        return thenS -> {
            Pose pose = poses.apply(thenS);
            Vec3 direction = effect.pitchDeg()
                    .map(pitch ->
                            pose.directionToWorld(Vec3.ofBearing(effect.yawDeg().at(thenS), pitch.at(thenS))))
                    .orElse(Vec3.UP);
            double strength = Scalars.clamp(effect.strength().at(thenS), 0, 1) * dryShare(pose.positionM(), thenS);
            return new SourcePoint(pose.positionM().plus(liftM), direction, strength);
        };
    }

    private boolean isSplashAt(double sceneS) {
        return effect.kind() == EffectKind.SPLASH
                && sceneS - effect.startS() < SplashRing.LIFE_S + EmitterKind.SPLASH.spanS(effect.size());
    }

    private double waterHeightM(Vec3 atM) {
        return environment.waterHeightM(atM.flat(), effect.startS());
    }

    private Optional<SplashRing> ringAt(double sceneS, long seed, DoubleFunction<SourcePoint> source) {
        if (!isSplashAt(sceneS)) {
            return Optional.empty();
        }
        SourcePoint start = source.apply(effect.startS());
        return start.atM().y() - waterHeightM(start.atM()) > RING_HEIGHT_M * effect.size()
                ? Optional.empty()
                : SplashRing.of(start.atM().flat(), effect.size(), sceneS - effect.startS(), start.strength(), seed);
    }
}
