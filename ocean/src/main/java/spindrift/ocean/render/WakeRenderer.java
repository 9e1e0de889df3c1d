package spindrift.ocean.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.OnDemand;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.math.Box;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Tiling;
import spindrift.engine.math.Vec2;
import spindrift.engine.render.View;
import spindrift.ocean.wake.Wake;

/** Draws all visible wakes into one full-size layer, which the sea's shading reads once per pixel. */
final class WakeRenderer {
    static final String VARIANT = "WAKE";

    private static final double CHURN_TILE_BEAMS = 5;
    /** The faces of a box whose corners are numbered by the bits x, y and z. */
    private static final int[] BOX = {
        0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
    };

    private final WakeMaps maps;
    private final Variants decals;
    private final WakeSpray spray;
    private final Mesh box;

    WakeRenderer(GlScope scope, Texture lace) {
        maps = new WakeMaps(scope, lace);
        decals = new Variants(scope, "ocean/wake_layer.vert", "ocean/wake_layer.frag");
        spray = new WakeSpray(scope);
        box = new Mesh(scope, BOX);
    }

    /** Prepares wakes until the next call. {@code waveM} bounds the displacement by the sea's own waves. */
    Instant at(List<Wake> wakes, double actionS, double waveM) {
        maps.release();
        return new Instant(
                wakes.stream()
                        .filter(WakeRenderer::leavesMark)
                        .map(WakeSite::of)
                        .toList(),
                actionS,
                waveM);
    }

    private static boolean leavesMark(Wake wake) {
        return wake.track().stream().anyMatch(point -> wake.hull().isPresent() || point.churn() > 0);
    }

    /** The wakes of one instant. Each one's maps are drawn when it is first visible. */
    final class Instant {
        private final List<WakeSite> sites;
        private final double actionS;
        private final double waveM;
        private final Map<WakeSite, WakeMaps.Painted> painted = new HashMap<>();

        private Instant(List<WakeSite> sites, double actionS, double waveM) {
            this.sites = sites;
            this.actionS = actionS;
            this.waveM = waveM;
        }

        List<Waterline> waterlines() {
            return sites.stream()
                    .flatMap(site -> Waterline.of(site.course()).stream())
                    .toList();
        }

        /** Draws the layer and returns wake.glsl's uniforms, if a wake is in view. {@code sea} binds the G-buffer. */
        Optional<Uniforms> gather(View view, Uniforms sea, OnDemand layer) {
            List<WakeSite> seen = sites.stream()
                    .filter(site -> view.sees(site.box(view.eyeM(), waveM)))
                    .toList();
            if (seen.isEmpty()) {
                return Optional.empty();
            }
            Target target = layer.get();
            target.clear();
            seen.forEach(site -> lay(site, view, sea, target));
            return Optional.of(
                    program -> program.set("wakeWaves", target.texture(0)).set("wakeFoam", target.texture(1)));
        }

        /** Draws the wakes' spray into the current target. */
        void throwSpray(View view, String variant, Uniforms sea) {
            Uniforms timed = sea.and(this::setClock);
            sites.forEach(site -> spray.draw(site.course(), view, variant, timed, waveM));
        }

        private void setClock(Program program) {
            program.set("loopShare", Scalars.fract(actionS / WakeSpray.LOOP_S));
        }

        private void lay(WakeSite site, View view, Uniforms sea, Target target) {
            WakeMaps.Painted pair = painted.computeIfAbsent(site, key -> maps.paint(key, actionS));
            Optional<Waterline> hull = Waterline.of(site.course());
            Program decal = decals.get(hull.isPresent() ? Waterline.VARIANT : Program.PLAIN);
            hull.ifPresent(line -> decal.with(line.as("hull", view.eyeM())));
            Box bounds = site.box(view.eyeM(), waveM);
            Vec2 eyeM = view.eyeM().flat();
            target.begin(Blend.ADD, Depth.IGNORE);
            decal.with(sea)
                    .set("boxLow", bounds.low())
                    .set("boxHigh", bounds.high())
                    .set("siteMiddle", site.middleM().minus(eyeM))
                    .set("siteSide", site.sideM())
                    .set("siteWaves", pair.waves().texture())
                    .set("siteFoam", pair.foam().texture())
                    .set(
                            "churnTiling",
                            Tiling.square(
                                    eyeM,
                                    CHURN_TILE_BEAMS * site.course().wake().beamM()))
                    .with(this::setClock)
                    .draw(box, 0, BOX.length, Facing.BACK);
        }
    }
}
