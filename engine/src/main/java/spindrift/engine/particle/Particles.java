package spindrift.engine.particle;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;

/** Evaluates the living particles of an emitter. */
public final class Particles {
    /** A sprite with less optical depth is left out. */
    private static final double MIN_OPTICAL_DEPTH = 0.002;

    private final Emission emission;
    private final double nowS;
    private final EmitterHistory history;
    private final List<ParticleSprite> sprites = new ArrayList<>();

    private Particles(Emitter emitter) {
        emission = emitter.emission();
        nowS = emitter.nowS();
        history = new EmitterHistory(emitter);
    }

    /** Returns an emitter's sprites at world positions, layer by layer and oldest first. */
    public static List<ParticleSprite> of(Emitter emitter) {
        return of(emitter, 0);
    }

    /** Returns an emitter's sprites, without the fine detail that is lost where a pixel has a width. */
    public static List<ParticleSprite> of(Emitter emitter, double pixelM) {
        Particles particles = new Particles(emitter);
        List<ParticleLayer> layers = emitter.emission().kind().layers();
        for (int index = 0; index < layers.size(); index++) {
            double shown = layers.get(index).shownAt(pixelM / emitter.emission().size());
            if (shown > 0) {
                particles.addLayer(layers.get(index), Hash.of(emitter.emission().seed(), index), shown);
            }
        }
        return particles.sprites;
    }

    private void addLayer(ParticleLayer layer, long seed, double shown) {
        double timeScale = emission.timeScale();
        double originS = emission.kind().isBurst() ? emission.fromS() : 0;
        double intervalS = layer.intervalS() * timeScale;
        double firstS = Math.max(emission.fromS(), nowS - layer.lifeS() * timeScale);
        long last = (long) Math.floor((emission.lastBirthS(nowS) - originS) / intervalS);
        for (long number = (long) Math.ceil((firstS - originS) / intervalS);
                number <= Math.min(last, layer.count() - 1);
                number++) {
            double bornS = originS + number * intervalS;
            if (nowS - bornS < layer.lifeOf(number) * timeScale) {
                add(layer, seed, number, bornS, shown);
            }
        }
    }

    private void add(ParticleLayer layer, long seed, long number, double bornS, double shown) {
        SourcePoint source = history.sourceAt(bornS);
        if (source.strength() <= 0) {
            return;
        }
        double perScale = 1 / emission.timeScale();
        Vec3 sourceMps = history.velocityMps(bornS);
        Particle particle = new Particle(
                seed,
                number,
                new RandomStream(Hash.of(seed, number)),
                number * layer.intervalS(),
                Math.max(nowS - bornS, 0) * perScale,
                layer.lifeOf(number),
                source.direction(),
                source.strength(),
                sourceMps.times(perScale),
                history.meanWindMps(bornS).atHeight(0).times(perScale),
                history.windMps(bornS).distanceTo(sourceMps.flat()) * perScale,
                emission.colour());
        ParticleSprite sprite = layer.sprite().apply(particle);
        sprite.density(shown * sprite.opticalDepth());
        if (sprite.opticalDepth() > MIN_OPTICAL_DEPTH) {
            sprite.place(source.atM(), emission.size());
            sprites.add(sprite);
        }
    }
}
