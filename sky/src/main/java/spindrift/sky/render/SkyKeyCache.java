package spindrift.sky.render;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.View;
import spindrift.engine.render.ViewTargets;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.SkyTable;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.state.SkyKey;
import spindrift.sky.state.SkyKeys;

/** Draws one view's keyframes of the sky when they are first needed, and interpolates between them. */
final class SkyKeyCache {
    private static final Variants REPROJECT = new Variants("engine/band.vert", "sky/cloud_reproject.frag");

    /** The points along each side of the image at which the keyframes must cover it. */
    private static final int COVER_POINTS = 9;

    /** A point is covered within this distance of a keyframe's centre, where its edge is at 1. */
    private static final double COVERED = 0.99;

    /** No cloud is drawn further than this below the horizon, as a sine. */
    private static final double BELOW_HORIZON = 0.02;

    private record SeededKey(long seed, SkyKey key) {}

    private final ViewTargets frame;
    private final SkyRenderer renderer;
    private final GlCache<SeededKey, DrawnSkyKey> drawn;
    private final Deque<DrawnSkyKey.KeyTargets> spareTargets = new ArrayDeque<>();

    SkyKeyCache(ViewTargets frame, SkyRenderer renderer) {
        this.frame = frame;
        this.renderer = renderer;
        drawn = new GlCache<>(frame.scope(), 0);
    }

    void keepOnly(long seed, List<SkyKeys> needed) {
        drawn.keepOnly(needed.stream()
                .flatMap(keys -> Stream.of(keys.earlier(), keys.later()))
                .map(key -> new SeededKey(seed, key))
                .toList());
    }

    /** Returns whether all the sky in a view is in one keyframe or the other. A fast diagonal pan leaves gaps. */
    boolean covers(SkyKeys keys, CameraView view) {
        FrameSize size = frame.settings().size();
        if (!DrawnSkyKey.fits(size)) {
            return false;
        }
        List<CameraView> keyViews = Stream.of(keys.earlier(), keys.later())
                .map(key -> DrawnSkyKey.viewOf(key, size))
                .toList();
        return IntStream.range(0, COVER_POINTS * COVER_POINTS)
                .mapToObj(point -> new Vec2(point % COVER_POINTS, Math.floorDiv(point, COVER_POINTS)))
                .map(point -> view.rayAt(point.times(2.0 / (COVER_POINTS - 1)).minus(new Vec2(1, 1))))
                .filter(ray -> ray.y() > lowSine(view))
                .allMatch(ray -> keyViews.stream()
                        .map(keyView -> keyView.project(ray))
                        .anyMatch(place -> Math.max(Math.abs(place.x()), Math.abs(place.z())) < COVERED));
    }

    private static double lowSine(View view) {
        return Earth.horizonSine(view.eyeM().y()) - BELOW_HORIZON;
    }

    /** Fills the renderer's maps and the view's cloud layer, and returns the clear sky's means at sea level. */
    SkyTable.Means interpolate(SkyKeys keys, SkyInstant now, RenderContext context) {
        List<Bolt> bolts = now.sky().bolts();
        double flash =
                bolts.isEmpty() ? 0 : context.flash().light() * bolts.get(0).strength();
        SkyKeyPair unlit = pair(now.seed(), keys, new Vec2(1, -flash), context);
        Optional<SkyKeyPair> lit = flash > 0
                ? Optional.of(pair(now.seed(), keys.litBy(bolts), new Vec2(0, flash), context))
                : Optional.empty();
        renderer.maps.interpolateUnlit(now, unlit);
        renderer.maps.blendEnvironment(unlit, Blend.REPLACE);
        lit.ifPresent(pair -> renderer.maps.blendEnvironment(pair, Blend.ADD));
        renderer.maps.environment.texture().buildMipmaps();
        context.endPass(PreparedSky.SKY_LIGHT_PASS);
        renderer.layers.get(context).clouds.clear();
        reproject(unlit, now, Blend.REPLACE, context);
        lit.ifPresent(pair -> reproject(pair, now, Blend.ADD, context));
        return unlit.earlier().ground.mix(unlit.later().ground, keys.laterShare());
    }

    private void reproject(SkyKeyPair pair, SkyInstant now, Blend mode, RenderContext context) {
        renderer.layers.get(context).clouds.begin(mode, Depth.IGNORE);
        REPROJECT
                .get()
                .with(context.view())
                .with(pair)
                .with(pair.earlier().seenFrom(now, 0))
                .with(pair.later().seenFrom(now, 1))
                .set("deckHeight", SkyLighting.DECK_HEIGHT_M)
                .drawBand(lowSine(context.view()), 1);
    }

    /** Returns targets that become spare again when a scope closes. */
    private DrawnSkyKey.KeyTargets borrowTargets(GlScope scope) {
        DrawnSkyKey.KeyTargets targets = spareTargets.isEmpty()
                ? DrawnSkyKey.KeyTargets.create(frame, renderer.layers.get(frame))
                : spareTargets.pop();
        scope.onClose(() -> spareTargets.push(targets));
        return targets;
    }

    private SkyKeyPair pair(long seed, SkyKeys keys, Vec2 weights, RenderContext context) {
        Function<SkyKey, DrawnSkyKey> draw = key -> drawn.get(
                new SeededKey(seed, key),
                scope -> new DrawnSkyKey(borrowTargets(scope), renderer, seed, key, frame, context::endPass));
        return new SkyKeyPair(
                draw.apply(keys.earlier()),
                draw.apply(keys.later()),
                keys.laterShare(),
                weights,
                context.flash().limits());
    }
}
