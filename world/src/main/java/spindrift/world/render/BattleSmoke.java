package spindrift.world.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.particle.ParticleSprite;
import spindrift.engine.particle.SelfShadow;
import spindrift.engine.particle.texture.SpriteShape;
import spindrift.terrain.render.IslandShadow;

/**
 * The smoke of all the guns and deck fires in a frame. It casts a bounded number of shadows, and all its powder smoke
 * is shaded as one body.
 */
final class BattleSmoke {
    /** The guns that fired within one square of this side share a shadow map. */
    private static final double CELL_M = 48;

    private static final int MAX_SHADOWS = 10;

    /** A shadow fades out as the first bank that has none rises from this fraction of its importance. */
    private static final double FADE_START = 0.6;

    private record GunCell(long column, long row) {}

    private record SmokeBank(List<ParticleSprite> puffs, Optional<IslandShadow> island) {
        /** Returns about how much of the view its shadow darkens. */
        double importance(Vec3 eyeM) {
            double sum = 0;
            for (ParticleSprite puff : puffs) {
                double angle = puff.radiusM() / (CELL_M + puff.atM().distanceTo(eyeM));
                sum += angle * angle * Math.min(puff.shadowDepth(), 1);
            }
            return sum;
        }
    }

    private record RankedBank(SmokeBank bank, double importance) {}

    private final Map<GunCell, SmokeBank> banks = new LinkedHashMap<>();
    private final List<SmokeBank> columns = new ArrayList<>();

    /** Adds the smoke of a fire. */
    void addColumn(List<ParticleSprite> sprites, Optional<IslandShadow> island) {
        columns.add(new SmokeBank(sprites, island));
    }

    /** Adds the sprites of a gun that fired at a world position. */
    void addGun(Vec3 gunM, List<ParticleSprite> sprites, Optional<IslandShadow> island) {
        GunCell cell = new GunCell(Math.round(gunM.x() / CELL_M), Math.round(gunM.z() / CELL_M));
        banks.computeIfAbsent(cell, key -> new SmokeBank(new ArrayList<>(), island))
                .puffs
                .addAll(puffsOf(sprites));
    }

    /** Shades the powder smoke among the sprites in view. */
    void shade(List<ParticleSprite> visible, Vec3 sun, List<LocalLight> lights) {
        List<ParticleSprite> all =
                banks.values().stream().flatMap(bank -> bank.puffs.stream()).toList();
        SelfShadow.applyToBank(puffsOf(visible), all, sun, lights);
    }

    /** Returns the shadows of the banks and columns that matter most to an eye. */
    List<SmokeShadow> shadows(Vec3 sun, Vec3 eyeM) {
        List<RankedBank> ranked = Stream.concat(banks.values().stream(), columns.stream())
                .map(bank -> new RankedBank(bank, bank.importance(eyeM)))
                .filter(next -> next.importance > 0)
                .sorted(Comparator.comparingDouble(next -> -next.importance))
                .toList();
        double rival = ranked.size() > MAX_SHADOWS ? ranked.get(MAX_SHADOWS).importance : 0;
        return ranked.stream()
                .limit(MAX_SHADOWS)
                .flatMap(next -> SmokeShadow.of(
                        next.bank.puffs,
                        sun,
                        next.bank.island,
                        Scalars.smoothstep(1, FADE_START, rival / next.importance))
                        .stream())
                .toList();
    }

    private static List<ParticleSprite> puffsOf(List<ParticleSprite> sprites) {
        return sprites.stream()
                .filter(sprite -> sprite.shape() == SpriteShape.POWDER)
                .toList();
    }
}
