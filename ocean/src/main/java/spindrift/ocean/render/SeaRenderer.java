package spindrift.ocean.render;

import java.util.List;
import java.util.Optional;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.frame.Quality;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.math.Earth;
import spindrift.engine.math.Vec2;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.Shore;
import spindrift.engine.render.View;
import spindrift.ocean.foam.Lace;
import spindrift.ocean.spectrum.WaveSpectrum;
import spindrift.ocean.surface.Sea;
import spindrift.ocean.surface.Shoaling;
import spindrift.ocean.wake.Wake;

/** Simulates the sea and draws it: geometry into a G-buffer first, then shading once a pixel. */
public final class SeaRenderer {
    private static final String SHADING = "ocean/shade.frag";

    /** Keeps what lies under the sea clear of a horizon that dips into troughs, as a sine. */
    private static final double ABYSS_MARGIN = 0.004;

    /** With this many samples, each takes one part of a filter and not all of it, for the same picture in a fifth less time. */
    private static final int SHARING_SAMPLES = 4;

    /** From lower than this, foam.glsl shuffles nothing. */
    private static final double LOW_EYE_M = 60;

    private final WaveMaps waves;
    private final FoamHistory foam;
    private final SurfaceGrid grid;
    private final Texture lace;
    private final Variants surfaces;
    private final Program abyss;
    private final Variants sprays;
    private final Caustics caustics;
    private final Underwater underwater;
    private final Variants shading;
    private final WakeRenderer wakes;

    public SeaRenderer(GlScope scope, BakeCache cache) {
        Program bake = new Program(scope, Program.PLAIN, "ocean/bake.comp");
        InverseFft fft = new InverseFft(scope);
        waves = new WaveMaps(scope, bake, fft);
        foam = new FoamHistory(scope, bake, fft);
        grid = new SurfaceGrid(scope);
        lace = Texture.pattern(scope, Lace.SIDE, cache.get(Lace.NAME, Lace::bake));
        surfaces = new Variants(scope, "ocean/surface.vert", "ocean/surface.frag");
        abyss = new Program(scope, Program.PLAIN, "engine/band.vert", "ocean/abyss.frag");
        sprays = new Variants(scope, "ocean/spray.vert", "ocean/spray.frag");
        caustics = new Caustics(scope);
        underwater = new Underwater(scope);
        shading = Variants.screen(scope, SHADING);
        wakes = new WakeRenderer(scope, lace);
    }

    /** Moves a sea with nothing afloat to an instant. */
    public Instant simulate(long seed, Sea sea, double actionS) {
        return simulate(seed, sea, List.of(), actionS);
    }

    /** Moves waves, foam and wakes to an instant. The result is good until the next call. */
    public Instant simulate(long seed, Sea sea, List<Wake> afloat, double actionS) {
        WaveSpectrum spectrum = WaveSpectrum.of(sea.state());
        FoamHistory.Foam present = foam.at(seed, sea.foam(), actionS);
        waves.update(spectrum, seed, actionS);
        return new Instant(
                sea, new SeaLook(sea.state(), spectrum), present, wakes.at(afloat, actionS, waveM(sea)), actionS);
    }

    /** Bounds how far the waves move the water. */
    private static double waveM(Sea sea) {
        return 1.5 * sea.state().significantHeightM() + 0.5;
    }

    private static String variant(Optional<Shore> shore) {
        return shore.isPresent() ? Shore.VARIANT : Program.PLAIN;
    }

    /** The sea at one instant, ready to be drawn from any view. {@link #drawSurface} comes first for each. */
    public final class Instant {
        private final Sea sea;
        private final SeaLook look;
        private final FoamHistory.Foam present;
        private final WakeRenderer.Instant trails;
        private final double actionS;
        private Immersion immersion = Immersion.DRY;

        private Instant(Sea sea, SeaLook look, FoamHistory.Foam present, WakeRenderer.Instant trails, double actionS) {
            this.sea = sea;
            this.look = look;
            this.present = present;
            this.trails = trails;
            this.actionS = actionS;
        }

        /** Leaves in the G-buffer where each pixel's water rests, its range, and the pixel's length on it. */
        public void drawSurface(View view, Quality quality, Optional<Shore> shore, SceneBuffers buffers) {
            double heightM = view.eyeM().y();
            double waveM = waveM(sea);
            Uniforms moved = placed(view, shore).and(waves::bindDisplacements);
            immersion = heightM > waveM ? Immersion.DRY : underwater.gauge(variant(shore), moved);
            buffers.surface().begin(Blend.REPLACE, Depth.WRITE);
            String wet = immersion.isWet() ? Immersion.WET_VARIANT : Program.PLAIN;
            grid.draw(
                    hulls -> surfaces.get(variant(shore), wet, hulls).with(moved),
                    view,
                    quality,
                    waveM,
                    trails.waterlines());
            if (immersion.isUnder()) {
                abyss.with(view).drawBand(-1, 1);
            } else if (immersion.isWet() || shore.isEmpty()) {
                abyss.with(view).drawBand(-1, heightM < 0 ? 0 : Earth.horizonSine(heightM) - ABYSS_MARGIN);
            }
        }

        /** Shades the surface as seen from the air. {@code samples} is how many jittered ones the pixel gets in all. */
        public void shade(View view, int samples, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            if (immersion.isUnder()) {
                return;
            }
            Program shade = shader(Program.PLAIN, view, samples, lighting, shore, buffers);
            buffers.radiance().begin(Blend.REPLACE, Depth.SURFACES);
            shade.drawScreen();
        }

        /** Fills a target with the normals that the surface is shaded with, and with zeros where there is none. */
        public void drawNormals(
                View view,
                int samples,
                Lighting lighting,
                Optional<Shore> shore,
                SceneBuffers buffers,
                Target normals) {
            normals.fill(shader("NORMALS", view, samples, lighting, shore, buffers));
        }

        private Program shader(
                String pass, View view, int samples, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            Optional<Uniforms> wake =
                    trails.gather(view, lit(view, samples, lighting, shore, buffers), buffers.wakes());
            Program shade = shading.get(
                    pass,
                    wake.isPresent() ? WakeRenderer.VARIANT : Program.PLAIN,
                    lighting.flashes().all().isEmpty() ? Program.PLAIN : Flashes.VARIANT,
                    RainRings.variant(lighting),
                    view.eyeM().y() < LOW_EYE_M ? "LOW_EYE" : Program.PLAIN,
                    samples < SHARING_SAMPLES ? Program.PLAIN : "SHARED_FILTER",
                    shore.map(Shore::shadowVariant).orElse(Program.PLAIN),
                    variant(shore));
            if (shore.isPresent()) {
                shade.with(causticsAbout(view));
            }
            wake.ifPresent(shade::with);
            return shade.with(lit(view, samples, lighting, shore, buffers));
        }

        /** Goes over the shaded sea and the sky. */
        public void drawSpray(View view, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            if (immersion.isUnder()) {
                return;
            }
            Uniforms inputs = program -> program.with(placed(view, shore))
                    .with(lighting)
                    .with(waves::bindDisplacements)
                    .set("surface", buffers.surface().texture());
            buffers.radiance().begin(Blend.OVER, Depth.TEST);
            if (Spray.strength(sea.state()) > 0) {
                Spray.draw(sprays.get(variant(shore)).with(inputs), view, sea.state(), actionS);
            }
            String shadows = shore.map(Shore::shadowVariant).orElse(Program.PLAIN);
            trails.throwSpray(view, variant(shore) + " " + shadows, inputs);
        }

        /** Draws each pixel that looks out into water. It goes over all else, and so hides what belongs to the air. */
        public void drawUnderwater(
                View view, int samples, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            if (immersion.isWet()) {
                Uniforms inputs = causticsAbout(view).and(lit(view, samples, lighting, shore, buffers));
                underwater.draw(immersion, variant(shore) + " " + RainRings.variant(lighting), inputs, buffers);
            }
        }

        /** The share of the sun's glare that the water leaves to the last view drawn. */
        public double glareShare() {
            return immersion.glareShare();
        }

        private Uniforms causticsAbout(View view) {
            return caustics.at(actionS, sea.state(), view.eyeM().flat());
        }

        private Uniforms lit(View view, int samples, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            return program -> program.declaredBy(SHADING)
                    .with(placed(view, shore))
                    .with(waves::bindSlopes)
                    .with(lighting)
                    .with(new RainRings(view.eyeM().flat(), actionS))
                    .set("filterScale", StrictMath.pow(samples, -0.25))
                    .set("surface", buffers.surface().texture());
        }

        private Uniforms placed(View view, Optional<Shore> shore) {
            Vec2 eyeM = view.eyeM().flat();
            Vec2 downwind = Vec2.ofBearing(sea.prevailingFromDeg() + 180);
            Shoaling shoaling = new Shoaling(sea.state().significantHeightM(), actionS);
            return linked -> {
                Program program = linked.declaredBy(SHADING, "ocean/displace.glsl");
                shore.ifPresent(land -> program.with(land).with(new ShoalPatterns(shoaling, eyeM)));
                program.with(view)
                        .with(look)
                        .with(new SeaPatterns(eyeM, downwind, actionS, present))
                        .set("lace", lace);
            };
        }
    }
}
