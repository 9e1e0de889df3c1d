package spindrift.world.render;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.math.Box;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Scissor;
import spindrift.engine.gl.Variants;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.ParticleSprite;
import spindrift.engine.particle.Particles;
import spindrift.engine.particle.SelfShadow;
import spindrift.engine.particle.SpriteSorter;
import spindrift.engine.render.ActorShadows;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.View;
import spindrift.terrain.render.IslandShadow;

/** The particles of all emitters at one instant, drawn as one series of sprites, the furthest first. */
final class PreparedParticles implements PreparedFeature {
    private static final Variants SPRITES = new Variants("world/particles.vert", "engine/particle.frag");
    private static final int INDICES_PER_QUAD = 6;

    /** A slice of a sprite in view, with its place in the sorted series and the shadows of the island nearest to its emitter. */
    private record SeenSprite(
            int index, ParticleSprite sprite, double rangeM, Emitter emitter, Optional<IslandShadow> islandShadow) {}

    private final ParticleFeature feature;
    private final List<Emitter> emitters;
    private final List<LocalLight> lights;
    private final List<SeenSprite> seen = new ArrayList<>();
    private final List<SmokeShadow> shadows = new ArrayList<>();
    private boolean glows;

    PreparedParticles(ParticleFeature feature, List<Emitter> emitters, List<LocalLight> lights) {
        this.feature = feature;
        this.emitters = emitters;
        this.lights = lights;
    }

    @Override
    public void draw(RenderPhase phase, RenderContext context) {
        switch (phase) {
            case SHADOW -> select(context);
            case REFLECTION -> {
                if (!seen.isEmpty()) {
                    context.opaque().beginBlendedReflection();
                    drawSprites("MIRRORED", context, 1, 0, seen.size());
                }
            }
            case SKY ->
                shadows.forEach(shadow ->
                        shadow.draw(context, feature.shadowPuffs, feature.shadowMap.get(), feature.shadowBox));
            case TRANSPARENT ->
                context.translucent()
                        .addSeries(
                                seen.stream().mapToDouble(SeenSprite::rangeM).toArray(),
                                (from, to) -> drawBlended(seen.subList(from, to), context));
            default -> {}
        }
    }

    /** Evaluates the particles, shades and sorts those that are seen directly or in the sea, and uploads them. */
    private void select(RenderContext context) {
        View view = context.view();
        Vec3 eyeM = view.eyeM();
        Vec3 sun = context.lighting().sunDirection();
        List<ParticleSprite> visible = new ArrayList<>();
        List<Optional<IslandShadow>> islands = new ArrayList<>();
        List<Emitter> sources = new ArrayList<>();
        shadows.clear();
        BattleSmoke battle = new BattleSmoke();
        for (Emitter emitter : emitters) {
            Vec3 sourceM = emitter.latestSourceM();
            List<ParticleSprite> all = Particles.of(emitter, view.pixelAngle() * sourceM.distanceTo(eyeM));
            Optional<IslandShadow> island = feature.land.get().shadowAt(sourceM.flat(), eyeM);
            switch (emitter.emission().kind()) {
                case GUNFIRE -> battle.addGun(sourceM, all, island);
                case SOOT_COLUMN -> battle.addColumn(all, island);
                default -> SmokeShadow.of(all, sun, island, 1).ifPresent(shadows::add);
            }
            List<ParticleSprite> own =
                    all.stream().filter(sprite -> isVisible(sprite, view)).toList();
            visible.addAll(own);
            islands.addAll(Collections.nCopies(own.size(), island));
            sources.addAll(Collections.nCopies(own.size(), emitter));
            if (!own.isEmpty()) {
                SelfShadow.apply(all, sun, sourceM);
            }
        }
        battle.shade(visible, sun, lights);
        shadows.addAll(battle.shadows(sun, eyeM));
        glows = visible.stream().anyMatch(ParticleSprite::glows);
        List<SpriteSorter.SpriteSlice> slices = SpriteSorter.sort(visible, lights, eyeM, view.pixelAngle());
        float[] texels = new float[ParticleSprite.FLOATS * Math.max(slices.size(), 1)];
        seen.clear();
        for (SpriteSorter.SpriteSlice slice : slices) {
            ParticleSprite sprite = visible.get(slice.sprite());
            sprite.write(texels, ParticleSprite.FLOATS * seen.size(), eyeM, slice);
            seen.add(new SeenSprite(
                    seen.size(), sprite, slice.rangeM(), sources.get(slice.sprite()), islands.get(slice.sprite())));
        }
        feature.sprites.replace(texels);
    }

    private static boolean isVisible(ParticleSprite sprite, View view) {
        return view.isVisible(boxAround(sprite.atM(), sprite, view))
                || view.isVisible(
                        boxAround(sprite.atM().flat().atHeight(-sprite.atM().y()), sprite, view));
    }

    /** Returns the eye-relative bounds of a sprite's square, however it is turned. */
    private static Box boxAround(Vec3 centreM, ParticleSprite sprite, View view) {
        Vec3 fromEyeM = centreM.minus(view.eyeM());
        double reachM = Math.sqrt(2) * sprite.reachM();
        Vec3 halfM = new Vec3(reachM, reachM, reachM);
        return new Box(fromEyeM.minus(halfM), fromEyeM.plus(halfM));
    }

    private static ParticleTarget.Coverage coverageOf(List<SeenSprite> sprites, View view) {
        double pixels = 0;
        for (SeenSprite next : sprites) {
            double pixelM = next.rangeM * view.pixelAngle();
            pixels += 4 * next.sprite.radiusM() * next.sprite.reachM() / (pixelM * pixelM);
        }
        Stream<Box> boxes = sprites.stream().map(next -> boxAround(next.sprite.atM(), next.sprite, view));
        return new ParticleTarget.Coverage(view.cover(boxes, view.size()), pixels);
    }

    /** Returns a rectangle that holds some sprites, as the Earth's curvature lowers them. */
    private static Scissor boundsOf(List<SeenSprite> sprites, View view) {
        Stream<Box> boxes = sprites.stream().map(next -> {
            Vec3 atM = next.sprite.atM();
            double dropM = Earth.dropM(atM.flat().distanceTo(view.eyeM().flat()));
            return boxAround(atM.minus(Vec3.UP.times(dropM)), next.sprite, view);
        });
        return view.cover(boxes, view.size());
    }

    /** Blends a part of the sorted series over the scene. However mattes divide it, all of it has one resolution. */
    private void drawBlended(List<SeenSprite> sprites, RenderContext context) {
        View view = context.view();
        ParticleTarget target = feature.targets.get(context);
        boolean small = target.drawsSmall(() -> coverageOf(sprites, view));
        context.mattes().drawBlended(sprites, SeenSprite::emitter, run -> boundsOf(run, view), run -> {
            int from = run.get(0).index;
            target.draw(
                    context.buffers(),
                    small ? Optional.of(coverageOf(run, view).bounds()) : Optional.empty(),
                    stride -> drawSprites(Program.PLAIN, context, stride, from, from + run.size()));
        });
    }

    /** Draws a range of the sprites, in runs that share an island's shadows. */
    private void drawSprites(String pass, RenderContext context, int depthStride, int from, int to) {
        Optional<ActorShadows> actors = context.opaque().actorShadows();
        int start = from;
        while (start < to) {
            Optional<IslandShadow> island = seen.get(start).islandShadow;
            int end = start + 1;
            while (end < to && seen.get(end).islandShadow.equals(island)) {
                end++;
            }
            Program program = SPRITES.get(
                            pass,
                            glows ? "GLOW" : Program.PLAIN,
                            actors.isPresent() ? "SHADED_BY_ACTORS" : Program.PLAIN,
                            island.map(IslandShadow::variant).orElse(Program.PLAIN))
                    .with(feature.textures.uniforms(
                            context, feature.targets.get(context).downsample()))
                    .setInt("depthStride", depthStride)
                    .set("sprites", feature.sprites);
            actors.ifPresent(program::with);
            island.ifPresent(program::with);
            program.draw(feature.quads(seen.size()), INDICES_PER_QUAD * start, INDICES_PER_QUAD * (end - start));
            start = end;
        }
    }
}
