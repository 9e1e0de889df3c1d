package spindrift.ocean.render;

import java.util.List;
import java.util.Optional;
import spindrift.core.cache.BakeCache;
import spindrift.core.frame.Quality;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.Shore;
import spindrift.engine.render.View;
import spindrift.ocean.foam.FoamTexture;
import spindrift.ocean.spectrum.WaveSpectrum;
import spindrift.ocean.surface.SeaSnapshot;
import spindrift.ocean.surface.Shoaling;
import spindrift.ocean.wake.Wake;

/** Simulates the sea and draws it: geometry into a G-buffer first, then shading once per pixel. */
public final class SeaRenderer {
    private static final String SHADING = "ocean/shade.frag";

    /** Keeps the deep-water backdrop below a horizon that dips into troughs, as a sine. */
    private static final double DEEP_WATER_MARGIN = 0.004;

    /** From this many samples, each takes a part of the texture filter. The image is the same, in a fifth less time. */
    private static final int SHARED_FILTER_SAMPLES = 4;

    /** Below this eye height, foam.glsl does not shuffle its tiles. */
    private static final double LOW_EYE_M = 60;

    private final WaveMaps waves;
    private final FoamHistory foam;
    private final SurfaceGrid grid;
    private final Texture foamPattern;
    private final Variants surfaces;
    private final Program deepWater;
    private final Variants sprays;
    private final Caustics caustics;
    private final Underwater underwater;
    private final Variants shading;
    private final WakeRenderer wakes;

    public SeaRenderer(GlScope scope, BakeCache cache) {
        Program bake = new Program(scope, Program.PLAIN, "ocean/amplitudes.comp");
        InverseFft fft = new InverseFft(scope);
        waves = new WaveMaps(scope, bake, fft);
        foam = new FoamHistory(scope, bake, fft);
        grid = new SurfaceGrid(scope);
        foamPattern = Texture.pattern(scope, FoamTexture.SIDE, cache.get(FoamTexture.NAME, FoamTexture::bake));
        surfaces = new Variants(scope, "ocean/surface.vert", "ocean/surface.frag");
        deepWater = new Program(scope, Program.PLAIN, "engine/band.vert", "ocean/deep_water.frag");
        sprays = new Variants(scope, "ocean/spray.vert", "ocean/spray.frag");
        caustics = new Caustics(scope);
        underwater = new Underwater(scope);
        shading = Variants.screen(scope, SHADING);
        wakes = new WakeRenderer(scope, foamPattern);
    }

    /** Simulates a sea with no wakes. */
    public PreparedSea simulate(long seed, SeaSnapshot sea, double actionS) {
        return simulate(seed, sea, List.of(), actionS);
    }

    /** Simulates waves, foam and wakes at an instant. The result is valid until the next call. */
    public PreparedSea simulate(long seed, SeaSnapshot sea, List<Wake> bodyWakes, double actionS) {
        WaveSpectrum spectrum = WaveSpectrum.of(sea.state());
        FoamHistory.Foam foamNow = foam.at(seed, sea.foam(), actionS);
        waves.update(spectrum, seed, actionS);
        return new PreparedSea(
                sea,
                new SeaMaterial(sea.state(), spectrum),
                foamNow,
                wakes.at(bodyWakes, actionS, maxDisplacementM(sea)),
                actionS);
    }

    /** Returns a bound on how far the waves displace the water. */
    private static double maxDisplacementM(SeaSnapshot sea) {
        return 1.5 * sea.state().significantHeightM() + 0.5;
    }

    private static String variant(Optional<Shore> shore) {
        return shore.isPresent() ? Shore.VARIANT : Program.PLAIN;
    }

    /** The sea at one instant, ready to be drawn in any view. Call {@link #drawSurface} first for each view. */
    public final class PreparedSea {
        private final SeaSnapshot sea;
        private final SeaMaterial material;
        private final FoamHistory.Foam foamNow;
        private final WakeRenderer.PreparedWakes preparedWakes;
        private final double actionS;
        private Immersion immersion = Immersion.DRY;

        private PreparedSea(
                SeaSnapshot sea,
                SeaMaterial material,
                FoamHistory.Foam foamNow,
                WakeRenderer.PreparedWakes preparedWakes,
                double actionS) {
            this.sea = sea;
            this.material = material;
            this.foamNow = foamNow;
            this.preparedWakes = preparedWakes;
            this.actionS = actionS;
        }

        /** Draws the G-buffer: each pixel's undisplaced position, its range, and its footprint on the water. */
        public void drawSurface(View view, Quality quality, Optional<Shore> shore, SceneBuffers buffers) {
            double heightM = view.eyeM().y();
            double waveM = maxDisplacementM(sea);
            Uniforms displacement = surfaceUniforms(view, shore).and(waves::bindDisplacements);
            immersion = heightM > waveM ? Immersion.DRY : underwater.measureImmersion(variant(shore), displacement);
            buffers.surface().begin(Blend.REPLACE, Depth.WRITE);
            String wet = immersion.isWet() ? Immersion.WET_VARIANT : Program.PLAIN;
            grid.draw(
                    hulls -> surfaces.get(variant(shore), wet, hulls).with(displacement),
                    view,
                    quality,
                    waveM,
                    preparedWakes.waterlines());
            if (immersion.isUnder()) {
                deepWater.with(view).drawBand(-1, 1);
            } else if (immersion.isWet() || shore.isEmpty()) {
                deepWater.with(view).drawBand(-1, heightM < 0 ? 0 : Earth.horizonSine(heightM) - DEEP_WATER_MARGIN);
            }
        }

        /** Shades the surface as seen from the air. {@code samples} is the total number of samples per pixel. */
        public void shade(View view, int samples, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            if (immersion.isUnder()) {
                return;
            }
            Program shade = shader(Program.PLAIN, view, samples, lighting, shore, buffers);
            buffers.radiance().begin(Blend.REPLACE, Depth.SURFACES);
            shade.drawScreen();
        }

        /** Fills a target with the surface's shading normals, and with zeros where there is no sea. */
        public void drawNormals(
                View view,
                int samples,
                Lighting lighting,
                Optional<Shore> shore,
                SceneBuffers buffers,
                Target normals) {
            normals.fill(shader("AOV_NORMAL", view, samples, lighting, shore, buffers));
        }

        private Program shader(
                String pass, View view, int samples, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            Optional<Uniforms> wake = preparedWakes.drawLayer(
                    view, shadingUniforms(view, samples, lighting, shore, buffers), buffers.wakes());
            Program shade = shading.get(
                    pass,
                    wake.isPresent() ? WakeRenderer.VARIANT : Program.PLAIN,
                    lighting.flashes().all().isEmpty() ? Program.PLAIN : Flashes.VARIANT,
                    RainRings.variant(lighting),
                    view.eyeM().y() < LOW_EYE_M ? "LOW_EYE" : Program.PLAIN,
                    samples < SHARED_FILTER_SAMPLES ? Program.PLAIN : "SHARED_FILTER",
                    shore.map(Shore::shadowVariant).orElse(Program.PLAIN),
                    variant(shore));
            if (shore.isPresent()) {
                shade.with(causticsAround(view));
            }
            wake.ifPresent(shade::with);
            return shade.with(shadingUniforms(view, samples, lighting, shore, buffers));
        }

        /** Draws spray over the shaded sea and the sky. */
        public void drawSpray(View view, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            if (immersion.isUnder()) {
                return;
            }
            Uniforms inputs = program -> program.with(surfaceUniforms(view, shore))
                    .with(lighting)
                    .with(waves::bindDisplacements)
                    .set("surface", buffers.surface().texture());
            buffers.radiance().begin(Blend.OVER, Depth.TEST);
            if (Spray.strength(sea.state()) > 0) {
                Spray.draw(sprays.get(variant(shore)).with(inputs), view, sea.state(), actionS);
            }
            String shadows = shore.map(Shore::shadowVariant).orElse(Program.PLAIN);
            preparedWakes.drawSpray(view, variant(shore) + " " + shadows, inputs);
        }

        /** Draws the pixels that are under water. Call it last, so that it covers the effects of the air. */
        public void drawUnderwater(
                View view, int samples, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            if (immersion.isWet()) {
                Uniforms inputs = causticsAround(view).and(shadingUniforms(view, samples, lighting, shore, buffers));
                underwater.draw(immersion, variant(shore) + " " + RainRings.variant(lighting), inputs, buffers);
            }
        }

        /** Returns the fraction of the sun's glare that is visible in the last view drawn. */
        public double glareFactor() {
            return immersion.glareFactor();
        }

        private Uniforms causticsAround(View view) {
            return caustics.at(actionS, sea.state(), view.eyeM().flat());
        }

        private Uniforms shadingUniforms(
                View view, int samples, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            return program -> program.declaredBy(SHADING)
                    .with(surfaceUniforms(view, shore))
                    .with(waves::bindSlopes)
                    .with(lighting)
                    .with(new RainRings(view.eyeM().flat(), actionS))
                    .set("filterScale", StrictMath.pow(samples, -0.25))
                    .set("surface", buffers.surface().texture());
        }

        private Uniforms surfaceUniforms(View view, Optional<Shore> shore) {
            Vec2 eyeM = view.eyeM().flat();
            Vec2 downwind = Vec2.ofBearing(sea.prevailingFromDeg() + 180);
            Shoaling shoaling = new Shoaling(sea.state().significantHeightM(), actionS);
            return linked -> {
                Program program = linked.declaredBy(SHADING, "ocean/displace.glsl");
                shore.ifPresent(land -> program.with(land).with(new ShoalPatterns(shoaling, eyeM)));
                program.with(view)
                        .with(material)
                        .with(new SeaPatterns(eyeM, downwind, actionS, foamNow))
                        .set("foamPattern", foamPattern);
            };
        }
    }
}
