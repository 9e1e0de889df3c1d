package spindrift.sky.render;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.SkyTable;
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

    /** What a snapshot needs of the keyframes besides their textures. */
    record InterpolatedSky(SkyTable.Means ground, boolean hasCloudsInFront) {}

    private final SkyRenderer renderer;
    private final GlCache<SeededKey, DrawnSkyKey> drawn;

    SkyKeyCache(GlScope scope, SkyRenderer renderer) {
        this.renderer = renderer;
        drawn = new GlCache<>(scope, 0);
    }

    void keepOnly(long seed, List<SkyKeys> needed) {
        drawn.keepOnly(needed.stream()
                .flatMap(keys -> Stream.of(keys.earlier(), keys.later()))
                .map(key -> new SeededKey(seed, key))
                .toList());
    }

    /** Returns whether all the sky in a view is in one keyframe or the other. A fast diagonal pan leaves gaps. */
    static boolean covers(SkyKeys keys, CameraView view) {
        if (!DrawnSkyKey.fits(view.size())) {
            return false;
        }
        List<CameraView> keyViews = Stream.of(keys.earlier(), keys.later())
                .map(key -> DrawnSkyKey.viewOf(key, view.size()))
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

    /** Fills the renderer's maps and the view's cloud layer. */
    InterpolatedSky interpolate(SkyKeys keys, SkyInstant now, RenderContext context) {
        DrawnSkyKey earlier = get(now.seed(), keys.earlier(), context);
        DrawnSkyKey later = get(now.seed(), keys.later(), context);
        renderer.maps.interpolate(now, earlier, later, keys.laterShare());
        context.endPass(PreparedSky.SKY_LIGHT_PASS);
        Target layer = renderer.layers.get(context).clouds;
        layer.clear();
        layer.begin(Blend.REPLACE, Depth.IGNORE);
        REPROJECT
                .get()
                .with(context.view())
                .with(earlier.seenFrom(now, 0))
                .with(later.seenFrom(now, 1))
                .set("laterShare", keys.laterShare())
                .set("deckHeight", SkyLighting.DECK_HEIGHT_M)
                .drawBand(lowSine(context.view()), 1);
        return new InterpolatedSky(
                earlier.ground.mix(later.ground, keys.laterShare()), earlier.hasCloudsInFront || later.hasCloudsInFront);
    }

    private DrawnSkyKey get(long seed, SkyKey key, RenderContext context) {
        return drawn.get(new SeededKey(seed, key), scope -> new DrawnSkyKey(scope, renderer, seed, key, context));
    }
}
