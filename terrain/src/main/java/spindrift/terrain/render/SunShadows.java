package spindrift.terrain.render;

import com.google.common.collect.Maps;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import spindrift.core.math.ShadowDirection;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.Lighting;

/**
 * An island's shadow maps: the uniforms of shadows.glsl. Maps are fixed to the island and drawn for fixed directions,
 * which are blended, so edges never crawl. A finer map follows a near eye in whole texels.
 */
final class SunShadows {
    private static final int WHOLE_WIDTH = 2560;
    private static final int WHOLE_HEIGHT = 2048;
    private static final int SIDE_LIGHT_WIDTH = 1536;
    private static final int SIDE_LIGHT_HEIGHT = 768;
    private static final int NEAR_SIDE = 2048;
    private static final double NEAR_HALF_M = 96;
    private static final double NEAR_STEP_M = 24;

    /** The range from the eye within which the near map is used. Must match shadows.glsl. */
    static final double NEAR_REACH_M = 80;

    /** A pool of shadow maps of one size. Each is kept while its view is in use. */
    private final class ShadowMapPool {
        private final int width;
        private final int height;
        private final Map<ShadowView, Target> drawn = new HashMap<>();
        private final Deque<Target> free = new ArrayDeque<>();

        ShadowMapPool(int width, int height) {
            this.width = width;
            this.height = height;
        }

        List<Texture> mapsOf(List<ShadowView> views) {
            Map<ShadowView, Target> unused = Maps.filterKeys(drawn, view -> !views.contains(view));
            free.addAll(unused.values());
            unused.clear();
            for (ShadowView view : views) {
                if (!drawn.containsKey(view)) {
                    Target target = free.isEmpty() ? Target.of(scope, width, height, Format.DEPTH) : free.pop();
                    target.depth().withDepthCompare();
                    target.clearDepth();
                    target.begin(Blend.REPLACE, Depth.WRITE);
                    casters.accept(view, 2 * view.halfSizeM().x() / width);
                    drawn.put(view, target);
                }
            }
            return views.stream().map(drawn::get).map(Target::depth).toList();
        }
    }

    private final GlScope scope;
    private final ObjDoubleConsumer<ShadowView> casters;
    private final double landM;
    private final double topM;
    private final ShadowMapPool whole = new ShadowMapPool(WHOLE_WIDTH, WHOLE_HEIGHT);
    private final ShadowMapPool sides = new ShadowMapPool(SIDE_LIGHT_WIDTH, SIDE_LIGHT_HEIGHT);
    private final ShadowMapPool near = new ShadowMapPool(NEAR_SIDE, NEAR_SIDE);

    /**
     * Creates shadows for casters within {@code landM} of the island's axis, and below {@code topM}. {@code casters}
     * draws them all into the current target, given a view and its texel size in metres.
     */
    SunShadows(GlScope scope, ObjDoubleConsumer<ShadowView> casters, double landM, double topM) {
        this.scope = scope;
        this.casters = casters;
        this.landM = landM;
        this.topM = topM;
    }

    /** Returns the shader variants that read these shadows. */
    static String variantFor(List<ShadowDirection> directions, boolean withNear) {
        return (directions.size() > 2 ? "THREE_DIRECTIONS" : "") + (withNear ? " NEAR_SHADOWS" : "");
    }

    /** Draws the missing maps. {@code eyeM} is in the island's frame, and is present if the near maps are needed. */
    Uniforms prepare(Lighting lighting, Optional<Vec3> eyeM) {
        List<ShadowDirection> directions = lighting.shadowDirections();
        double depthM = 1.5 * landM + topM + 200;
        List<Vec3> suns = directions.stream().map(ShadowDirection::direction).toList();
        List<ShadowView> wholeViews =
                suns.stream().map(sun -> wholeView(sun, depthM)).toList();
        List<ShadowView> nearViews = eyeM.isEmpty()
                ? wholeViews
                : suns.stream().map(sun -> nearView(sun, eyeM.get(), depthM)).toList();
        List<ShadowView> sideViews = lighting.night().sideDirections().stream()
                .map(side -> wholeView(side, depthM))
                .toList();
        List<Texture> sideMaps = sides.mapsOf(sideViews);
        List<Texture> wholeMaps = whole.mapsOf(wholeViews);
        List<Texture> nearMaps = eyeM.isEmpty() ? wholeMaps : near.mapsOf(nearViews);
        return program -> {
            for (int side = 0; side < sideViews.size(); side++) {
                sideViews.get(side).applyTo(program, "sideViews[" + side + "]");
                program.set("sideShadows" + side, sideMaps.get(side));
            }
            for (int slot = 0; slot < 3; slot++) {
                int direction = Math.min(slot, directions.size() - 1);
                wholeViews.get(direction).applyTo(program, "wholeViews[" + slot + "]");
                nearViews.get(direction).applyTo(program, "nearViews[" + slot + "]");
                double weight = slot == direction ? directions.get(direction).weight() : 0;
                program.set("wholeShadows" + slot, wholeMaps.get(direction))
                        .set("nearShadows" + slot, nearMaps.get(direction))
                        .set("shadowWeights[" + slot + "]", weight);
            }
        };
    }

    private ShadowView wholeView(Vec3 sun, double depthM) {
        double lowM = -landM * Math.abs(sun.y()) - 20;
        double highM = landM * Math.abs(sun.y()) + topM * sun.flat().length() + 5;
        return new ShadowView(sun, new Vec2(0, (lowM + highM) / 2), new Vec2(landM, (highM - lowM) / 2), depthM);
    }

    private static ShadowView nearView(Vec3 sun, Vec3 eyeM, double depthM) {
        Vec2 steps = new Vec2(eyeM.dot(ShadowView.across(sun)), eyeM.dot(ShadowView.up(sun))).times(1 / NEAR_STEP_M);
        Vec2 middleM = new Vec2(Math.rint(steps.x()), Math.rint(steps.z())).times(NEAR_STEP_M);
        return new ShadowView(sun, middleM, new Vec2(NEAR_HALF_M, NEAR_HALF_M), depthM);
    }
}
